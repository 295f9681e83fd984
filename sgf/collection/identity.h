// Which file a name leads to, whatever links lie on the way.
#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sgf/platform/files.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;

  static std::optional<FileIdentity> of(const std::optional<platform::FileStatus>& status) {
    return status ? std::optional(FileIdentity{status->device, status->inode}) : std::nullopt;
  }

  /// Empty if there is no such file.
  static std::optional<FileIdentity> of_path(const std::string& path) {
    return of(platform::status_of(path));
  }

  /// Empty unless it is open on a regular file.
  static std::optional<FileIdentity> of_open(const platform::File& file);

  auto operator<=>(const FileIdentity&) const = default;
};

/// Empty if there is no such file.
std::optional<FileState> state_of(const std::string& path);

/// The file in which a path such as "games.zip/dir/x.sgf" leaves the file system.
std::string find_container(std::string path);

/// The size of all that reading these inputs reads, unless one is a pipe or lies in an archive, or `stops`
/// has become true.
std::optional<std::uint64_t> bytes_behind(const std::vector<std::string>& inputs,
                                          const std::atomic<bool>& stops);

/// Every file that reading these inputs opens, sorted. `skips` is as in PipelineOptions.
std::vector<FileIdentity> files_behind(const std::vector<std::string>& inputs,
                                       const std::function<bool(const std::string&)>& skips);

}  // namespace sgfkit::sgf
