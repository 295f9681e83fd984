// Tells JSON from other text, and finds where each game of a JSON file begins, without parsing it.
#pragma once

#include <optional>
#include <string_view>

namespace sgfkit::foreign {

/// So much of a file's beginning is enough for the functions below.
inline constexpr std::size_t kJsonHead = std::size_t{1} << 16U;

/// Whether a text begins as an object does, or a list of objects.
bool looks_like_json(std::string_view head);

/// Whether some JSON has fields that only games of OGS have.
bool looks_like_ogs(std::string_view head);

/// Frames one game, as syntax::Framer does: whatever stands between two games goes with the first.
class JsonFramer {
 public:
  /// Where a file has a game on each line, its lines are the frames, so that damage stays within one.
  explicit JsonFramer(std::string_view head_of_file);

  /// Where the next game begins, if it does. The text runs from this game's start, and may grow between
  /// calls.
  std::optional<std::size_t> find_next_game(std::string_view text);

  /// Lets go of the text that has been scanned, and returns its size.
  std::size_t forget();

 private:
  std::optional<std::size_t> find_next_line(std::string_view text);
  std::optional<std::size_t> find_next_object(std::string_view text);

  bool has_lines_;
  std::size_t scanned_ = 0;
  std::size_t depth_ = 0;
  bool started_ = false;
  bool ended_ = false;
  bool in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace sgfkit::foreign
