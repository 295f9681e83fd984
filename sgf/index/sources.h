// Tells whether the files behind an index have changed, by their names, sizes and times.
#pragma once

#include <optional>

#include "sgf/collection/identity.h"
#include "sgf/index/index_file.h"

namespace sgfkit::sgf {

struct Stamp {
  std::uint64_t value = 0;     ///< 0 for what is missing, or is neither a file nor a folder.
  std::uint64_t as_entry = 0;  ///< The same, except that a folder has only its name.
  bool is_folder = false;
  FileIdentity identity{};
  std::uint64_t changed =
      0;  ///< When the system last noted a change to a file. No program can set that back.
};

/// Of what the index calls `name`.
Stamp stamp_of(const std::string& name, const std::optional<platform::FileStatus>& status);

/// Any file that has changed after this is not as the index has it, whatever its stamp. For a copy of the
/// sources, whose files are all new, no time is too late.
std::uint64_t last_known_change(const IndexFile& index);

/// The first folder or input that is not as it was. It looks at every file.
std::optional<std::string> find_change(const IndexFile& index);

}  // namespace sgfkit::sgf
