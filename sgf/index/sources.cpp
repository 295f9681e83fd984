#include "sgf/index/sources.h"

#include <limits>

#include "sgf/collection/parts.h"
#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

// Empty if a file has changed after `latest`.
std::optional<std::uint64_t> sum_entries(std::string name, const std::string& path, std::uint64_t latest) {
  const std::optional<platform::Folder> folder = platform::Folder::open(path);
  if (!folder) return 0;
  if (!name.ends_with('/')) name += '/';
  const std::size_t folder_size = name.size();
  std::uint64_t sum = 0;
  for (const auto& [own, type] : folder->list().value_or(std::vector<platform::Folder::Entry>())) {
    const FileKind kind = classify(own);
    const bool is_read = kind != FileKind::Other;
    if (type == platform::FileType::Regular && !is_read) continue;
    const Stamp stamp = stamp_of(name.replace(folder_size, name.size(), own),
                                 kind == FileKind::ArchivePart ? status_with_parts(platform::join(path, own))
                                                               : folder->status_of(own.c_str()));
    if (is_read && stamp.changed > latest) return std::nullopt;
    if (stamp.is_folder || is_read) sum += stamp.as_entry;
  }
  return sum;
}

}  // namespace

Stamp stamp_of(const std::string& name, const std::optional<platform::FileStatus>& status) {
  if (!status || status->type == platform::FileType::Other) return {};
  const bool is_folder = status->type == platform::FileType::Folder;
  std::string bytes = name;
  append_number<std::uint64_t>(is_folder ? 0 : status->size, bytes);
  for (const std::int64_t number : {status->modified.seconds, status->modified.nanoseconds})
    append_number<std::uint64_t>(static_cast<std::uint64_t>(number), bytes);
  const std::uint64_t value = stable_hash(bytes);
  return {value,
          is_folder ? stable_hash(name) : value,
          is_folder,
          {status->device, status->inode},
          is_folder ? 0 : status->changed.in_nanoseconds()};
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
    const std::string path = index.locate(each.path);
    const Stamp stamp = stamp_of(each.path, status_with_parts(path));
    const bool is_same = stamp.is_folder ? sum_entries(each.path, path, latest) == each.entries
                                         : stamp.value == each.stamp && stamp.changed <= latest;
    if (!is_same) return each.path;
  }
  return std::nullopt;
}

}  // namespace sgfkit::sgf
