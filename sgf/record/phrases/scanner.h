// What the grammars of header values share: a cursor over a short text, and numbers as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/record/phrases/phrases.h"

namespace sgfkit::sgf {

/// Takes a text from left to right, and passes over nothing but spaces. It sees the text in lower case, with
/// ASCII for full-width forms and for the punctuation of Chinese and Japanese.
class Scanner {
 public:
  struct Digits {
    int value = 0;
    std::size_t count = 0;
  };

  explicit Scanner(std::string_view text);

  /// Takes the longest of some choices, as in "won|wins|胜". A Latin word must end where the choice does.
  bool take(std::string_view choices);

  /// The same for one text, as it would stand in a record.
  bool take_text(std::string_view text);

  bool sees(std::string_view choices);

  /// Whether the next thing follows the last without a space.
  bool is_joined() const { return at_ < words_.size() && words_[at_] != ' '; }

  /// One to `most` Chinese characters, up to any of `stops`.
  bool take_name(std::size_t most, std::string_view stops);

  /// Up to nine of them.
  std::optional<Digits> take_digits();

  /// "23", "二十三", or digit by digit "二〇〇四".
  std::optional<int> take_integer();

  /// "6.5", "6,5", ".5", "2 3/4", "1又1/4", "四分之三", "6½".
  std::optional<go::Amount> take_number();

  /// A number with any unit: "3目半", "반집", "2 3/4 stones", "half a point".
  std::optional<Quantity> take_quantity();

  /// Runs a part of a grammar, and goes back if its result is false or empty.
  template <typename Part>
  auto attempt(Part part) {
    const std::size_t before = at_;
    auto result = part();
    if (!result) at_ = before;
    return result;
  }

  bool at_end();

  /// The value if the whole text has been taken, and otherwise the text from where no attempt got further.
  template <typename Value>
  Phrase<Value> finish(std::optional<Value> value) {
    if (value && at_end()) return {std::move(value)};
    return {std::nullopt, left_over()};
  }

 private:
  std::size_t next() const;
  std::size_t longest_match(std::string_view choices) const;
  void move_to(std::size_t at);
  std::optional<go::Amount> take_decimal();
  std::optional<go::Amount> take_fraction();
  std::string left_over() const;

  std::string_view text_;
  std::string words_;
  std::vector<std::size_t>
      offsets_;  // in the text, of each byte of the words and of their end; none for ASCII
  std::size_t at_ = 0;
  std::size_t furthest_ = 0;
};

}  // namespace sgfkit::sgf
