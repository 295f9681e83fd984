// Numbers as people write them, in English, Chinese, Japanese and Korean.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sgfkit/go/amount.h"

namespace sgfkit::sgf {

/// A short text in lower case, with ASCII for full-width forms, Chinese numerals, ½ and a decimal comma.
std::string plain_words(std::string_view text);

/// Takes the number at the front of plain words: "6.5", "2 3/4", "1又1/4", "3/4". Leaves the text if none.
std::optional<go::Amount> take_number(std::string_view& words);

struct Quantity {
  go::Amount points;
  bool in_stones = false;  ///< It was given in stones, of two points each.
};

/// The first number in plain words, with its unit and any half after it: "3目半", "반집", "2 3/4 stones".
/// A number of quarters can only be stones.
std::optional<Quantity> find_quantity(std::string_view words);

}  // namespace sgfkit::sgf
