#include "sgf/collection/stream.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <vector>

namespace sgfkit::sgf {

ReadError ReadError::from_errno(std::string_view action) {
  return ReadError{"cannot " + std::string(action) + ": " + std::generic_category().message(errno)};
}

FileStream::FileStream(const std::string& path) : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw ReadError::from_errno("open");
}

FileStream FileOpener::open(const std::string& path) {
  const std::size_t name = path.rfind('/') + 1;
  if (name == 0) return FileStream(path);
  if (!folder_ || std::string_view(path).substr(0, name) != folder_name_) {
    folder_.reset();
    folder_name_ = path.substr(0, name);
    const int folder = ::open(folder_name_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return FileStream(path);  // a folder that cannot be listed may still be passed through
    folder_.emplace(folder);
  }
  const int file = ::openat(folder_->descriptor_, path.c_str() + name, O_RDONLY | O_CLOEXEC);
  if (file < 0) throw ReadError::from_errno("open");
  return FileStream(file);
}

FileStream::~FileStream() { ::close(descriptor_); }

std::size_t FileStream::read(std::span<char> into) {
  for (;;) {
    const ssize_t count = ::read(descriptor_, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw ReadError::from_errno("read");
  }
}

int FileStream::seekable() const {
  struct stat status {};
  return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? descriptor_ : -1;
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

std::FILE* open_temporary_file() {
  std::error_code error;
  std::string path = std::filesystem::temp_directory_path(error) / "sgfkit-XXXXXX";
  const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  ::unlink(path.c_str());
  return ::fdopen(descriptor, "w+b");
}

std::unique_ptr<Stream> spool(Stream& source) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(open_temporary_file(), std::fclose);
  if (!file) throw ReadError::from_errno("make a temporary file");
  std::vector<char> buffer(std::size_t{1} << 16U);
  while (const std::size_t count = source.read(buffer)) {
    if (std::fwrite(buffer.data(), 1, count, file.get()) != count) break;
  }
  if (std::fflush(file.get()) != 0 || std::ferror(file.get()) != 0)
    throw ReadError::from_errno("write a temporary file");
  return std::make_unique<FileStream>(::fcntl(::fileno(file.get()), F_DUPFD_CLOEXEC, 0));
}

}  // namespace sgfkit::sgf
