// Between UTF-8 and other encodings, through iconv.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::text {

/// The encoding to use for a label such as "gb2312" or "Shift_JIS": the widest of its family, under iconv's
/// name. Empty if there is no such encoding.
std::optional<std::string> resolve_encoding(std::string_view label);

/// Bytes that are no character of their encoding.
struct BrokenCharacter {
  std::size_t at = 0;  ///< Where its U+FFFD stands in the UTF-8.
  std::string_view bytes;
};

/// Appends bytes as UTF-8, with U+FFFD for each broken character, and lists those. `encoding` must be a
/// resolved one.
std::vector<BrokenCharacter> decode(std::string_view bytes, const std::string& encoding, std::string& utf8);

/// How many of the bytes decode() takes to give `size` bytes of UTF-8, which must end with a whole character.
/// For an encoding without shifts, in which the rest of the bytes can be decoded by themselves.
std::size_t source_size(std::string_view bytes, const std::string& encoding, std::size_t size);

/// The inverse of decode(). A character that the encoding lacks becomes a question mark.
std::string encode(std::string_view utf8, const std::string& encoding);

/// "UTF-16LE" or another encoding in which ASCII is not ASCII, by byte order mark or by where the zero bytes
/// are; otherwise empty.
std::string_view detect_wide_encoding(std::string_view head);

/// How many of the first bytes are whole characters of such an encoding.
std::size_t whole_wide_characters(std::string_view bytes, std::string_view encoding);

}  // namespace sgfkit::text
