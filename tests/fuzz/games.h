// Games made from arbitrary bytes, so that a fuzzer spends its time behind the parser.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace sgfkit::testing {

/// Hands out the bytes as choices; zeros once they are used up.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  /// From 0 to below `count`, which is at most 256.
  int below(int count);
  std::string one_of(std::initializer_list<std::string_view> texts);
  std::string_view rest() const { return bytes_; }

 private:
  std::string_view bytes_;
};

/// SZ, KM, RU and HA, and up to `most_steps` nodes of moves, passes and setup, legal or not.
std::string make_game(Choices& choices, int most_steps, int most_lines = 52);

}  // namespace sgfkit::testing
