// Between UTF-8 and other encodings, through iconv.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgfkit::text {

/// The encoding to use for a label such as "gb2312" or "Shift_JIS": the widest of its family, under iconv's
/// name. Empty if there is no such encoding.
std::optional<std::string> resolve_encoding(std::string_view label);

/// Appends bytes as UTF-8. A byte that the encoding does not have is read as Latin-1, so that none is lost.
/// Returns how many of those there were. `encoding` must be a resolved one.
std::size_t decode(std::string_view bytes, const std::string& encoding, std::string& utf8);

/// The inverse of decode(), for text that decode() gave and for ASCII.
std::string encode(std::string_view utf8, const std::string& encoding);

/// "UTF-16LE" or another encoding in which ASCII is not ASCII, by byte order mark or by where the zero bytes
/// are; otherwise empty.
std::string_view detect_wide_encoding(std::string_view head);

/// How many of the first bytes are whole characters of such an encoding.
std::size_t whole_wide_characters(std::string_view bytes, std::string_view encoding);

}  // namespace sgfkit::text
