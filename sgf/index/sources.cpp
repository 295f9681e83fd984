#include "sgf/index/sources.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <limits>

#include "sgf/collection/stream.h"
#include "sgf/record/file_names.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace sgfkit::sgf {
namespace {

// Empty if a file has changed after `latest`.
std::optional<std::uint64_t> sum_entries(std::string name, const std::filesystem::path& path,
                                         std::uint64_t latest) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(path.c_str()), ::closedir);
  if (!name.ends_with('/')) name += '/';
  const std::size_t folder_size = name.size();
  std::uint64_t sum = 0;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): one reader a stream
  while (const dirent* const entry = folder ? ::readdir(folder.get()) : nullptr) {
    const std::string own = entry->d_name;
    const bool is_read = classify(own) != FileKind::Other;
    if (own == "." || own == ".." || (entry->d_type == DT_REG && !is_read)) continue;
    const Stamp stamp = stamp_of(name.replace(folder_size, name.size(), own), ::dirfd(folder.get()), own);
    if (is_read && stamp.changed > latest) return std::nullopt;
    if (stamp.is_folder || is_read) sum += stamp.as_entry;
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
  return {value,
          is_folder ? stable_hash(name) : value,
          is_folder,
          {status.st_dev, status.st_ino},
          is_folder
              ? 0
              : static_cast<std::uint64_t>(status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec)};
}

std::uint64_t last_known_change(const IndexFile& index) {
  const IndexContents& contents = index.contents();
  const std::optional<FileIdentity> first =
      contents.watched.empty() ? std::nullopt
                               : FileIdentity::of_path(index.locate(contents.watched.front().path));
  const bool is_original = first && first->inode == contents.first_inode && !index.have_sources_moved();
  return is_original ? contents.last_change : std::numeric_limits<std::uint64_t>::max();
}

std::optional<std::string> find_change(const IndexFile& index) {
  const std::uint64_t latest = last_known_change(index);
  for (const IndexContents::SourceStamp& each : index.contents().watched) {
    const std::filesystem::path path = index.locate(each.path);
    const Stamp stamp = stamp_of(each.path, AT_FDCWD, path);
    const bool is_same = stamp.is_folder ? sum_entries(each.path, path, latest) == each.entries
                                         : stamp.value == each.stamp && stamp.changed <= latest;
    if (!is_same) return each.path;
  }
  return std::nullopt;
}

}  // namespace sgfkit::sgf
