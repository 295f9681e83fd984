#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The edits that keep the bytes behind each U+FFFD of a record, once its text is written as UTF-8. A
/// property with broken characters gets an entry such as XO[bytes:PB:e5b03f e5ae3f] in its own node.
std::vector<Edit> keep_broken_bytes(const Record& record);

/// The bytes behind each U+FFFD of a field, as that entry has them, whether or not it has been written.
std::string broken_bytes_of(Field field, const Record& record);

}  // namespace sgfkit::sgf
