#include "sgf/index/sources.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "sgf/collection/stream.h"
#include "sgf/record/file_names.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

namespace sgfkit::sgf {
namespace {

std::uint64_t sum_entries(const std::string& name, const std::filesystem::path& folder) {
  std::uint64_t sum = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const Stamp stamp =
        stamp_of((name.ends_with('/') ? name : name + '/') + entry->path().filename().string(), AT_FDCWD,
                 entry->path());
    if (stamp.is_folder || classify(entry->path().native()) != FileKind::Other) sum += stamp.as_entry;
  }
  return sum;
}

}  // namespace

Stamp stamp_of(const std::string& name, int folder, const std::string& path) {
  struct stat status {};
  if (::fstatat(folder, path.c_str(), &status, 0) != 0 ||
      (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode)))
    return {};
  const bool is_folder = S_ISDIR(status.st_mode);
  std::string bytes = name;
  for (const std::int64_t number :
       {is_folder ? 0 : status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec})
    append_number<std::uint64_t>(static_cast<std::uint64_t>(number), bytes);
  const std::uint64_t value = stable_hash(bytes);
  return {value, is_folder ? stable_hash(name) : value, is_folder, {status.st_dev, status.st_ino}};
}

std::optional<std::string> find_change(const IndexFile& index, bool is_thorough) {
  const IndexContents& contents = index.contents();
  const int folder = ::open(contents.base.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const FileStream closer(folder);
  is_thorough |= contents.files <= kMostFilesAlwaysChecked;
  for (const IndexContents::Watched& each : contents.watched) {
    const Stamp stamp = index.have_sources_moved() ? stamp_of(each.path, AT_FDCWD, index.locate(each.path))
                                                   : stamp_of(each.path, folder, each.path);
    const bool is_same = stamp.is_folder && (is_thorough || stamp.value != each.stamp)
                             ? sum_entries(each.path, index.locate(each.path)) == each.entries
                             : stamp.value == each.stamp;
    if (!is_same) return each.path;
  }
  return std::nullopt;
}

}  // namespace sgfkit::sgf
