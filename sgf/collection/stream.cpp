#include "sgf/collection/stream.h"

#include <atomic>
#include <cerrno>
#include <system_error>
#include <vector>

namespace sgfkit::sgf {
namespace {

std::atomic<std::uint64_t> bytes_counted = 0;

}  // namespace

ReadError ReadError::from_errno(std::string_view action) {
  return ReadError{"cannot " + std::string(action) + ": " + std::generic_category().message(errno)};
}

FileStream::FileStream(platform::File file, bool is_counted)
    : file_(std::move(file)), is_counted_(is_counted) {
  if (!file_) throw ReadError::from_errno("open");
}

std::size_t FileStream::checked(std::ptrdiff_t count) const {
  if (count < 0) throw ReadError::from_errno("read");
  if (is_counted_) bytes_counted.fetch_add(static_cast<std::uint64_t>(count), std::memory_order_relaxed);
  return static_cast<std::size_t>(count);
}

std::optional<std::uint64_t> FileStream::file_size() const {
  const std::optional<platform::FileStatus> status = file_.status();
  return status && status->type == platform::FileType::Regular ? std::optional(status->size) : std::nullopt;
}

std::uint64_t FileStream::bytes_read() { return bytes_counted; }

FileStream FileOpener::open(const std::string& path) {
  const std::size_t name = path.rfind('/') + 1;
  if (name == 0) return FileStream(path);
  if (!folder_ || std::string_view(path).substr(0, name) != folder_name_) {
    folder_name_ = path.substr(0, name);
    folder_ = platform::Folder::open(folder_name_);
    if (!folder_) return FileStream(path);  // a folder that cannot be listed may still be passed through
  }
  return {folder_->open_file(path.c_str() + name), true};
}

PeekStream::PeekStream(std::unique_ptr<Stream> source, std::size_t count) : source_(std::move(source)) {
  head_.resize(count);
  std::size_t filled = 0;
  try {
    while (filled < count && !ended_) {
      const std::size_t got = source_->read(std::span(head_).subspan(filled));
      filled += got;
      ended_ = got == 0;
    }
  } catch (const ReadError& error) {
    error_ = error.what();
  }
  head_.resize(filled);
}

std::size_t PeekStream::read(std::span<char> into) {
  if (served_ < head_.size()) {
    const std::size_t count = head_.copy(into.data(), into.size(), served_);
    served_ += count;
    return count;
  }
  if (!error_.empty()) throw ReadError(error_);
  return ended_ ? 0 : source_->read(into);
}

std::string read_file(const std::string& path, std::size_t most) {
  FileStream file(path);
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  while (const std::size_t count = bytes.size() > most ? 0 : file.read(chunk)) bytes.append(chunk, 0, count);
  return bytes;
}

std::string read_bytes(const std::string& path, std::size_t most) {
  try {
    return read_file(path, most);
  } catch (const ReadError& error) {
    throw InputError(path + ": " + error.what());
  }
}

std::unique_ptr<Stream> spool(Stream& source) {
  platform::File file = platform::File::temporary();
  if (!file) throw ReadError::from_errno("make a temporary file");
  std::vector<char> buffer(std::size_t{1} << 16U);
  while (const std::size_t count = source.read(buffer)) {
    if (!file.write_all({buffer.data(), count})) throw ReadError::from_errno("write a temporary file");
  }
  return std::make_unique<FileStream>(std::move(file), false);
}

}  // namespace sgfkit::sgf
