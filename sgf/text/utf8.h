#pragma once

#include <string>
#include <string_view>

namespace sgfkit::text {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

inline constexpr std::string_view kReplacement = "\uFFFD";  ///< Stands for a broken character.

/// One step through UTF-8. A byte that starts no valid sequence gives `valid` false and `size` 1.
struct Character {
  char32_t code = 0;
  std::size_t size = 1;
  bool valid = false;
};

/// The character at the start of `bytes`, which must not be empty.
Character first_character(std::string_view bytes);

/// How many bytes belong to the broken character at the start of `bytes`: its first, and of those that the
/// first announces, each that is there or has become a question mark.
std::size_t broken_size(std::string_view bytes);

bool is_ascii(std::string_view bytes);
/// How many of the first bytes are whole characters.
std::size_t utf8_prefix(std::string_view bytes);
inline bool is_utf8(std::string_view bytes) { return utf8_prefix(bytes) == bytes.size(); }
std::size_t count_characters(std::string_view utf8);
void append_utf8(std::string& out, char32_t code);

/// At most `most` characters of a text, then "..." if there were more.
std::string excerpt(std::string_view utf8, std::size_t most = 40);

/// A place in a file, from 1. Columns count characters.
struct Location {
  std::size_t line = 1;
  std::size_t column = 1;

  /// Moves past a text.
  void advance(std::string_view utf8);
};

}  // namespace sgfkit::text
