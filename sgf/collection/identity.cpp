#include "sgf/collection/identity.h"

#include <algorithm>
#include <cerrno>
#include <set>

#include "sgf/collection/parts.h"
#include "sgf/import/json_framer.h"
#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

std::optional<platform::FileStatus> status_of_input(const std::string& input) {
  return input == "-" ? platform::File::standard(platform::StandardStream::Input).status()
                      : platform::status_of(input);
}

// Other JSON may be the results of an earlier run.
bool is_read_in_folder(const std::string& path) {
  const FileKind kind = classify(path);
  if (kind != FileKind::Json || without_compression(path) != path) return kind != FileKind::Other;
  try {
    return platform::is_regular_file(path) &&
           foreign::looks_like_ogs(read_file(path, foreign::kJsonHead - 1));
  } catch (const ReadError&) {
    return true;
  }
}

template <typename Skips, typename Take>
void for_each_file_behind(const std::vector<std::string>& inputs, const Skips& skips, Take take) {
  std::vector<std::string> folders;
  std::set<std::optional<FileIdentity>> listed;
  const auto add = [&](const std::string& path, bool is_read) {
    const std::optional<platform::FileStatus> status = status_of_input(path);
    if (!status || (path == "-" && status->type != platform::FileType::Regular)) return;
    if (status->type != platform::FileType::Folder) {
      if (is_read) take(*status);
    } else if (listed.insert(FileIdentity::of(status)).second) {
      folders.push_back(path);
    }
  };

  std::set<std::string> named;
  for (const std::string& input : inputs) {
    const std::string path = find_container(input);
    if (!part_number(path)) add(path, true);
    for (const int part : part_number(path) ? list_parts(path) : std::vector<int>()) {
      if (named.insert(part_path(path, part)).second) add(part_path(path, part), true);
    }
  }
  while (!folders.empty()) {
    const std::string path = std::move(folders.back());
    folders.pop_back();
    const std::optional<platform::Folder> folder = platform::Folder::open(path);
    for (const auto& [name, type] :
         (folder ? folder->list() : std::nullopt).value_or(std::vector<platform::Folder::Entry>())) {
      const std::string inner = platform::join(path, name);
      if (!skips(inner)) add(inner, is_read_in_folder(inner));
    }
  }
}

}  // namespace

std::optional<FileIdentity> FileIdentity::of_open(const platform::File& file) {
  const std::optional<platform::FileStatus> status = file.status();
  return status && status->type == platform::FileType::Regular ? of(status) : std::nullopt;
}

std::optional<FileState> state_of(const std::string& path) {
  const std::optional<platform::FileStatus> status = platform::status_of(path);
  if (!status) return std::nullopt;
  return FileState{status->device, status->inode, status->size,
                   static_cast<std::int64_t>(status->modified.in_nanoseconds())};
}

std::string find_container(std::string path) {
  while (!platform::exists(path) && errno == ENOTDIR && path.rfind('/') != std::string::npos)
    path.resize(path.rfind('/'));
  return path;
}

std::optional<std::uint64_t> bytes_behind(const std::vector<std::string>& inputs,
                                          const std::atomic<bool>& stops) {
  for (const std::string& input : inputs) {
    if (status_of_input(input).value_or(platform::FileStatus()).type == platform::FileType::Other)
      return std::nullopt;
  }
  std::uint64_t bytes = 0;
  for_each_file_behind(
      inputs, [&](const std::string& /*path*/) { return stops.load(); },
      [&](const platform::FileStatus& status) { bytes += status.size; });
  return stops ? std::nullopt : std::optional(bytes);
}

std::vector<FileIdentity> files_behind(const std::vector<std::string>& inputs,
                                       const std::function<bool(const std::string&)>& skips) {
  std::vector<FileIdentity> files;
  for_each_file_behind(inputs, skips, [&](const platform::FileStatus& status) {
    files.push_back({status.device, status.inode});
  });
  std::ranges::sort(files);
  return files;
}

}  // namespace sgfkit::sgf
