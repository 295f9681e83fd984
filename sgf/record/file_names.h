// Which names in a folder or an archive are worth opening, and what copies are called.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace sgfkit::sgf {

inline constexpr std::string_view kIndexMagic = "\x89SGFX\r\n\x1A";

enum class FileKind : std::uint8_t { Other, Record, CompressedRecord, Archive, ArchivePart, Json };

/// By the extension, in any letter case. An ArchivePart is "x.z01", "x.r00" or "x.zip.001". The "._"
/// companions that macOS adds are Other. Only its content tells whether Json, compressed or not, holds games.
FileKind classify(std::string_view name);

/// The name without .gz, .bz2, .xz or .zst.
std::string_view without_compression(std::string_view name);

/// The last part of a path.
constexpr std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// A path without a record's extension, and without any way out of the folder that it is put below.
std::string safe_stem(std::string_view path);

class FreeNames {
 public:
  /// "STEM.sgf", or where that has been claimed "STEM~2.sgf" and so on.
  std::string claim(const std::string& stem);

  /// Keeps "STEM.sgf" from being claimed.
  void reserve(const std::string& stem);

 private:
  std::unordered_set<std::string> claimed_;  // in lower case, as some file systems compare them
  std::unordered_map<std::string, int> last_copies_;
};

}  // namespace sgfkit::sgf
