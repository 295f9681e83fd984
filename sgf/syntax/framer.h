// Finds where each game of a collection begins, without parsing and in any ASCII-based encoding.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace sgfkit::syntax {

/// Frames one game: the text that it sees runs from the game's start, and may grow between calls. Whatever
/// stands between two games goes with the first, so the frames tile a file.
///
/// It stops only at parentheses, and tells from the nearest brackets whether one is text. Damage therefore
/// stays local, and the scan runs at the speed of memchr.
class Framer {
 public:
  /// How far beyond a parenthesis the framer may have to see.
  static constexpr std::size_t kLookahead = 4096;

  /// Where the next game begins. Empty if none does, or if more text is needed and `complete` is false.
  std::optional<std::size_t> find_next_game(std::string_view text, bool complete);

  /// Lets go of the text that has been scanned, for a game too large to keep. Returns how many bytes the
  /// caller must drop from its front.
  std::size_t forget(std::string_view text);

 private:
  bool opens_next_game(std::string_view text, std::size_t at);
  std::optional<std::size_t> close(std::string_view text, std::size_t at);
  bool is_text(std::string_view text, std::size_t at);
  void settle(std::string_view text, std::size_t at);

  std::size_t scanned_ = 0;
  std::size_t settled_ = 0;  // the place that in_value_ describes
  std::size_t bracket_ = 0;  // there is no bracket between the last parenthesis and here
  std::size_t depth_ = 0;
  bool started_ = false;
  bool is_bare_ = false;  // the game began without a parenthesis
  bool has_closed_moves_ = false;
  bool in_value_ = false;
};

}  // namespace sgfkit::syntax
