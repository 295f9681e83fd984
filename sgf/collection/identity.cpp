#include "sgf/collection/identity.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>

#include "sgf/record/file_names.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

namespace sgfkit::sgf {

namespace fs = std::filesystem;

std::optional<FileIdentity> FileIdentity::of_path(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

std::optional<FileIdentity> FileIdentity::of_descriptor(int descriptor) {
  struct stat status {};
  if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

std::optional<FileState> state_of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileState{status.st_dev, status.st_ino, static_cast<std::uint64_t>(status.st_size),
                   std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec};
}

std::string find_container(std::string path) {
  struct stat status {};
  while (::stat(path.c_str(), &status) != 0 && errno == ENOTDIR) path.resize(path.rfind('/'));
  return path;
}

std::vector<FileIdentity> files_behind(const std::vector<std::string>& inputs,
                                       const std::function<bool(const std::string&)>& skips) {
  std::vector<FileIdentity> files;
  std::vector<std::string> folders;
  std::set<FileIdentity> listed;
  std::error_code error;
  const auto add = [&](const std::string& path, bool is_read) {
    const std::optional<FileIdentity> identity =
        path == "-" ? FileIdentity::of_descriptor(STDIN_FILENO) : FileIdentity::of_path(path);
    if (!identity) return;
    if (!fs::is_directory(path, error)) {
      if (is_read) files.push_back(*identity);
    } else if (listed.insert(*identity).second) {
      folders.push_back(path);
    }
  };

  for (const std::string& input : inputs) add(find_container(input), true);
  while (!folders.empty()) {
    fs::directory_iterator entry(folders.back(), error);
    folders.pop_back();
    for (; entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string path = entry->path();
      if (!skips(path)) add(path, classify(path) != FileKind::Other);
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace sgfkit::sgf
