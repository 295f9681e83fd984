// Numbers as people write them, in English, Chinese, Japanese and Korean.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// A short text in lower case, with ASCII for full-width forms, Chinese numerals, ½ and a decimal comma.
std::string plain_words(std::string_view text);

}  // namespace sgfkit::sgf
