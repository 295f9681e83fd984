// A file name from a template such as {date}-{black}-{white}.
#pragma once

#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The first word in braces that is no field, or a brace that lacks its partner; empty if the template is
/// sound.
std::string find_unknown_field(std::string_view pattern);

/// A relative path without ".sgf", safe on every system. Only the template's own slashes make folders. The
/// fields are date, year, black, white, black_rank, white_rank, event, round, result, komi, name (of the old
/// file), game, and any property in capitals.
std::string fill_template(std::string_view pattern, const Record& record);

}  // namespace sgfkit::sgf
