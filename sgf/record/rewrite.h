// Changing a record's text by splicing, so that every other byte stays.
#pragma once

#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The edit that gives a field a new text and keeps the old one, or adds the field to the root.
Edit set_field(const Record& record, Field field, std::string_view text);

/// The record's text with the edits made, and their originals added to the root's XO. An edit that lies
/// inside what an earlier one replaces is dropped; edits at one place keep their order.
std::string apply(const Record& record, std::vector<Edit> edits);

}  // namespace sgfkit::sgf
