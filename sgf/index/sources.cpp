#include "sgf/index/sources.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "sgf/collection/file_names.h"
#include "sgf/collection/stream.h"

namespace sgfkit::sgf {
namespace {

std::uint64_t sum_entries(const std::filesystem::path& base, int base_folder, const std::string& folder) {
  std::uint64_t sum = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(base / folder, error), end; entry != end;
       entry.increment(error)) {
    const std::string path =
        (folder.ends_with('/') ? folder : folder + '/') + entry->path().filename().string();
    const Stamp stamp = stamp_of(base_folder, path);
    if (stamp.is_folder || classify(path) != FileKind::Other) sum += stamp.as_entry;
  }
  return sum;
}

}  // namespace

Stamp stamp_of(int folder, const std::string& path) {
  struct stat status {};
  if (::fstatat(folder, path.c_str(), &status, 0) != 0 ||
      (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode)))
    return {};
  const bool is_folder = S_ISDIR(status.st_mode);
  std::string bytes = path;
  for (const std::int64_t number :
       {is_folder ? 0 : status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec})
    append_number<std::uint64_t>(static_cast<std::uint64_t>(number), bytes);
  const std::uint64_t value = stable_hash(bytes);
  return {value, is_folder ? stable_hash(path) : value, is_folder};
}

std::optional<std::string> find_change(const IndexFile& index, bool is_thorough) {
  const IndexContents& contents = index.contents();
  const std::filesystem::path base = index.base();
  const int folder = ::open(base.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const FileStream closer(folder);
  is_thorough |= contents.files <= kMostFilesAlwaysChecked;
  for (const IndexContents::Watched& each : contents.watched) {
    const Stamp stamp = stamp_of(folder, each.path);
    const bool is_same = stamp.is_folder && (is_thorough || stamp.value != each.stamp)
                             ? sum_entries(base, folder, each.path) == each.entries
                             : stamp.value == each.stamp;
    if (!is_same) return each.path;
  }
  return std::nullopt;
}

}  // namespace sgfkit::sgf
