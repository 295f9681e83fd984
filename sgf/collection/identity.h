// Which file a name leads to, whatever links lie on the way.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;

  /// Empty if there is no such file.
  static std::optional<FileIdentity> of_path(const std::string& path);

  /// Empty unless it is open on a regular file.
  static std::optional<FileIdentity> of_descriptor(int descriptor);

  auto operator<=>(const FileIdentity&) const = default;
};

/// Empty if there is no such file.
std::optional<FileState> state_of(const std::string& path);

/// The file in which a path such as "games.zip/dir/x.sgf" leaves the file system.
std::string find_container(std::string path);

/// Every file that reading these inputs opens, sorted. `skips` is as in PipelineOptions.
std::vector<FileIdentity> files_behind(const std::vector<std::string>& inputs,
                                       const std::function<bool(const std::string&)>& skips);

}  // namespace sgfkit::sgf
