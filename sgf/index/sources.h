// Tells whether the files behind an index have changed, by their names, sizes and times.
#pragma once

#include <optional>

#include "sgf/collection/identity.h"
#include "sgf/index/index_file.h"

namespace sgfkit::sgf {

/// Up to so many files, every use of an index looks at each of them.
inline constexpr std::uint64_t kMostFilesAlwaysChecked = 10'000;

struct Stamp {
  std::uint64_t value = 0;     ///< 0 for what is missing, or is neither a file nor a folder.
  std::uint64_t as_entry = 0;  ///< The same, except that a folder has only its name.
  bool is_folder = false;
  FileIdentity identity{};
};

/// Of what the index calls `name`. `folder` is a descriptor from which `path` starts, or AT_FDCWD.
Stamp stamp_of(const std::string& name, int folder, const std::string& path);

/// The first folder or input that is not as it was. Unless it `is_thorough` or has few files, it looks only
/// into the folders whose own time has changed, and so misses a file that was overwritten where it lies.
std::optional<std::string> find_change(const IndexFile& index, bool is_thorough);

}  // namespace sgfkit::sgf
