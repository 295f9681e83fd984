#include "sgf/collection/parts.h"

#include <fmt/format.h>

#include <array>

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

  std::uint64_t size_of(std::size_t part) const { return ends_[part] - ends_[part - 1]; }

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

// A 7z archive says at its start where its list of files ends, and that comes last. 0 for other archives.
std::uint64_t promised_size(const Stream& stream) {
  std::array<char, 32> head{};
  if (stream.read_at(0, head) < head.size() ||
      !std::string_view(head.data(), head.size()).starts_with("7z\xBC\xAF"))
    return 0;
  std::uint64_t size = head.size();
  for (std::size_t byte = 0; byte < 16; ++byte)
    size += std::uint64_t{static_cast<unsigned char>(head[12 + byte])} << byte % 8 * 8;
  return size;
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
  const std::uint64_t full = joined->size_of(1);
  const std::uint64_t promised = promised_size(*joined);
  if (promised <= joined->file_size()) return joined;
  for (const int part : present) {
    if (joined->size_of(static_cast<std::size_t>(part)) < full)
      throw ReadError(
          fmt::format("the part {} of this split archive is cut short", base_name(part_path(path, part))));
  }
  for (int part = present.back() + 1; part < 1000 && static_cast<std::uint64_t>(part - 1) * full < promised;
       ++part)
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
