// Changing a record's text by splicing, so that every other byte stays.
#pragma once

#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The node that holds the game information: the first on the main line that has any, or else the root.
std::size_t info_node(const syntax::Tree& tree);

/// The edit that only adds an entry to the root's XO.
Edit keep_original(const Record& record, Original entry);

/// Where a property stands: with `everywhere` in any node, and else in the header. The one that counts comes
/// first, which may be a server's other name for it.
std::vector<std::span<const syntax::Value>> find_property(const Record& record, std::string_view name,
                                                          bool everywhere = false);

/// The one way to change the header. The property gets one value, in its place or where it belongs; with an
/// empty text it goes from every node. The edits keep what they replace.
std::vector<Edit> set_property(const Record& record, std::string_view name, std::string_view text);

inline std::vector<Edit> set_field(const Record& record, Field field, std::string_view text) {
  return set_property(record, property_name(field), text);
}

/// The record's text with the edits made, and their originals added to the root's XO. An edit that lies
/// inside what an earlier one replaces is dropped; edits at one place keep their order.
std::string apply(const Record& record, std::vector<Edit> edits);

/// The same, in the encoding of the record's file, so that it can stand in place of its frame.
std::string apply_to_file_bytes(const Record& record, std::vector<Edit> edits);

}  // namespace sgfkit::sgf
