#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// The edits that keep the bytes behind each U+FFFD of a record, once its text is written as UTF-8. A
/// property with broken characters gets an entry such as XO[bytes:PB:e5b03f e5ae3f] in its own node.
std::vector<Edit> keep_broken_bytes(const Record& record);

/// In hexadecimal, the bytes behind each U+FFFD in a part of the text. Empty if none there is broken.
std::string list_broken_bytes(const Record& record, syntax::Span part);

}  // namespace sgfkit::sgf
