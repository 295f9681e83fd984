#include "sgf/collection/parts.h"

#include <fmt/format.h>

#include <array>

#include "sgf/collection/archive.h"
#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kPartDigits = 3;

/// Keeps one part open at a time, since there may be hundreds.
class JoinedStream final : public Stream {
 public:
  JoinedStream(std::string path, int parts) : path_(std::move(path)) {
    for (int part = 1; part <= parts; ++part)
      ends_.push_back(ends_.back() + open(part).file_size().value_or(0));
  }

  std::size_t read(std::span<char> into) override {
    const std::size_t count = read_at(offset_, into);
    offset_ += count;
    return count;
  }

  std::optional<std::uint64_t> file_size() const override { return ends_.back(); }

  std::size_t read_at(std::uint64_t offset, std::span<char> into) const override {
    std::size_t filled = 0;
    for (std::size_t count = 1; count > 0 && filled < into.size() && offset + filled < ends_.back();
         filled += count) {
      const auto end = std::ranges::upper_bound(ends_, offset + filled);
      count = open(static_cast<int>(end - ends_.begin()))
                  .read_at(offset + filled - end[-1], into.subspan(filled));
    }
    return filled;
  }

  std::uint64_t size_of(int part) const { return ends_.begin()[part] - ends_.begin()[part - 1]; }

 private:
  const FileStream& open(int part) const {
    try {
      if (!file_ || part != open_part_) file_.emplace(part_path(path_, part));
    } catch (const ReadError& error) {
      throw ReadError(fmt::format("{}: {}", base_name(part_path(path_, part)), error.what()));
    }
    open_part_ = part;
    return *file_;
  }

  std::string path_;
  std::vector<std::uint64_t> ends_{0};
  std::uint64_t offset_ = 0;
  mutable std::optional<FileStream> file_;
  mutable int open_part_ = 0;
};

std::string bytes_at(const Stream& stream, std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  bytes.resize(stream.read_at(offset, bytes));
  return bytes;
}

// A 7z archive says at its start where its list of files ends, and that comes last. 0 for other archives.
std::uint64_t promised_size(std::string_view head) {
  std::uint64_t size = 32;
  if (head.size() < size || !head.starts_with("7z\xBC\xAF")) return 0;
  for (std::size_t byte = 0; byte < 16; ++byte)
    size += std::uint64_t{static_cast<unsigned char>(head[12 + byte])} << byte % 8 * 8;
  return size;
}

// A tar ends in zeros and a zip in its list of files, but libarchive does without either.
bool lacks_its_end(const Stream& stream, std::string_view head) {
  const std::uint64_t size = stream.file_size().value_or(0);
  const auto last = [&](std::size_t count) {
    return bytes_at(stream, size - std::min<std::uint64_t>(size, count), count);
  };
  if (sniff(head) == ContainerKind::Tar) return last(1024).find_first_not_of('\0') != text::kNowhere;
  return head.starts_with("PK") && !text::contains(last(std::size_t{1} << 17U), "PK\x05\x06");
}

ReadError missing_parts(const std::string& path, const std::vector<int>& numbers) {
  const std::string first(base_name(part_path(path, numbers.front())));
  return ReadError{numbers.size() == 1
                       ? fmt::format("the part {} of this split archive is missing", first)
                       : fmt::format("{} parts of this split archive are missing: {}, .{:03}", numbers.size(),
                                     first, fmt::join(std::span(numbers).subspan(1), ", ."))};
}

}  // namespace

std::optional<int> part_number(std::string_view path) {
  if (path.size() <= kPartDigits || classify(path) != FileKind::ArchivePart) return std::nullopt;
  const std::optional<int> number = text::to_number(path.substr(path.size() - kPartDigits));
  return number > 0 ? number : std::nullopt;
}

std::string part_path(std::string_view path, int number) {
  return fmt::format("{}{:03}", path.substr(0, path.size() - kPartDigits), number);
}

std::vector<int> list_parts(const std::string& path) {
  const std::optional<platform::Folder> folder =
      platform::Folder::open(platform::normal(platform::parent_of(path)));
  std::vector<int> numbers{part_number(path).value()};
  for (const auto& [name, type] :
       (folder ? folder->list() : std::nullopt).value_or(std::vector<platform::Folder::Entry>())) {
    const std::optional<int> number = part_number(name);
    if (number && number != numbers.front() && part_path(base_name(path), *number) == name)
      numbers.push_back(*number);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::unique_ptr<Stream> join_parts(const std::string& path) {
  const std::vector<int> present = list_parts(path);
  std::vector<int> missing;
  for (int part = 1; part < present.back(); ++part) {
    if (!std::ranges::binary_search(present, part)) missing.push_back(part);
  }
  if (!missing.empty()) throw missing_parts(path, missing);

  auto joined = std::make_unique<JoinedStream>(path, present.back());
  const std::string head = bytes_at(*joined, 0, 512);
  const std::uint64_t promised = promised_size(head);
  if (promised > 0 && promised <= joined->file_size()) return joined;
  const bool is_cut_off = promised > 0 || lacks_its_end(*joined, head);
  std::uint64_t full = 1;
  for (int part = 1; part < std::max(present.back(), 2); ++part) full = std::max(full, joined->size_of(part));
  for (const int part : present) {
    if (joined->size_of(part) < full && (is_cut_off || part < present.back()))
      throw ReadError(
          fmt::format("the part {} of this split archive is cut short", base_name(part_path(path, part))));
  }
  if (!is_cut_off) return joined;
  for (int part = present.back() + 1;
       part < 1000 && (missing.empty() || static_cast<std::uint64_t>(part - 1) * full < promised); ++part)
    missing.push_back(part);
  throw missing.empty() ? ReadError("this split archive has more than 999 parts; join them first")
                        : missing_parts(path, missing);
}

std::optional<platform::FileStatus> status_with_parts(const std::string& path) {
  std::optional<platform::FileStatus> all = platform::status_of(path);
  if (!all || part_number(path) != 1) return all;
  for (const int number : list_parts(path)) {
    const std::optional<platform::FileStatus> part =
        number > 1 ? platform::status_of(part_path(path, number)) : std::nullopt;
    if (!part) continue;
    all->size += part->size;
    if (part->modified.in_nanoseconds() > all->modified.in_nanoseconds()) all->modified = part->modified;
    if (part->changed.in_nanoseconds() > all->changed.in_nanoseconds()) all->changed = part->changed;
  }
  return all;
}

}  // namespace sgfkit::sgf
