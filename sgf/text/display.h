// Text for people.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace sgfkit {

/// Any bytes as valid UTF-8 that a terminal only shows: control characters, those that reorder text, and
/// invalid bytes become escapes such as \x1b.
std::string printable(std::string_view bytes);

/// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Printable text cut to a width, with … where something is left out.
std::string shorten(std::string_view text, std::size_t width);

/// "69,568", for a number that is not negative.
std::string with_commas(std::integral auto number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

/// "1 game", "69,568 games".
std::string counted(std::integral auto number, std::string_view noun) {
  return with_commas(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

/// Blocks that fill a share of a width, to an eighth of a column.
std::string text_bar(double share, int width);

/// One printable word for a POSIX shell. Where a terminal could not show it, bash's $'…' has the escapes.
std::string shell_word(const std::string& word);
std::string shell_path(const std::string& path);

}  // namespace sgfkit
