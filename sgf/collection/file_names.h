// Which names in a folder or an archive are worth opening.
#pragma once

#include <cstdint>
#include <string_view>

namespace sgfkit::sgf {

inline constexpr std::string_view kIndexMagic = "\x89SGFX\r\n\x1A";

enum class FileKind : std::uint8_t { Other, Record, CompressedRecord, Archive, ArchivePart };

/// By the extension, in any letter case. An ArchivePart is "x.z01", "x.r00" or "x.zip.001". The "._"
/// companions that macOS adds are Other.
FileKind classify(std::string_view name);

/// The name without .gz, .bz2, .xz or .zst.
std::string_view without_compression(std::string_view name);

/// The last part of a path.
constexpr std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace sgfkit::sgf
