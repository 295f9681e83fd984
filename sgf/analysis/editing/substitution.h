// Replaces a part of a value's text, and leaves the rest as it is written.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// `raw` and the result stand between brackets, with their escapes. The two texts have none, and `old_text`
/// is not empty. A value that `is_composed` has two parts around a colon, as a label does.
std::string substitute(std::string_view raw, std::string_view old_text, std::string_view new_text,
                       bool is_composed);

}  // namespace sgfkit::sgf
