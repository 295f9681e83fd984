// Changing a record's text by splicing, so that every other byte stays.
#pragma once

#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The node that holds the game information: the first on the main line that has any, or else the root.
std::size_t info_node(const syntax::Tree& tree);

/// Whether the root's XO has an entry that begins so.
bool remembers(const Record& record, std::string_view start);

/// The edit that only adds an entry to the root's XO.
Edit remember(const Record& record, std::string entry);

/// The edit that gives a field a new text and keeps the old one, or adds the field where it belongs.
Edit set_field(const Record& record, Field field, std::string_view text);

/// The record's text with the edits made, and their originals added to the root's XO. An edit that lies
/// inside what an earlier one replaces is dropped; edits at one place keep their order.
std::string apply(const Record& record, std::vector<Edit> edits);

/// The same, in the encoding of the record's file, so that it can stand in place of its frame.
std::string apply_to_file_bytes(const Record& record, std::vector<Edit> edits);

/// The edits that take some properties out of a node.
std::vector<Edit> remove_properties(const syntax::Tree& tree, std::size_t node,
                                    bool (*unwanted)(syntax::Key));

}  // namespace sgfkit::sgf
