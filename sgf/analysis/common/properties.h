// Any property of a record, by its name.
#pragma once

#include <functional>
#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Capital letters, as SGF has them.
bool is_property_name(std::string_view name);

/// A value on one line, without escapes and outer spaces.
std::string plain_value(const syntax::Tree& tree, const syntax::Value& value);

/// The first value along the main line that is not blank, or nothing.
std::string property_text(const Record& record, std::string_view name);

/// Its first value in one node.
std::string property_text(const syntax::Tree& tree, std::size_t node, std::string_view name);

/// The root's and the game information's properties that have a value, in the order of the text. Points and
/// our own XO are left out.
std::vector<std::pair<std::string, std::string>> list_headers(const Record& record);

}  // namespace sgfkit::sgf
