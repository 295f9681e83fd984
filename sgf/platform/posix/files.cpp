#include "sgf/platform/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "sgf/platform/paths.h"
#include "sgf/platform/program.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace sgfkit::platform {
namespace {

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

std::optional<FileStatus> status_from(int result, const struct stat& status) {
  if (result != 0) return std::nullopt;
  return FileStatus{S_ISREG(status.st_mode)   ? FileType::Regular
                    : S_ISDIR(status.st_mode) ? FileType::Folder
                                              : FileType::Other,
                    static_cast<std::uint64_t>(status.st_dev),
                    status.st_ino,
                    static_cast<std::uint64_t>(status.st_size),
                    {status.st_mtim.tv_sec, status.st_mtim.tv_nsec},
                    {status.st_ctim.tv_sec, status.st_ctim.tv_nsec}};
}

template <typename Call>
std::ptrdiff_t despite_signals(Call call) {
  for (;;) {
    if (const ssize_t count = call(); count >= 0 || errno != EINTR) return count;
  }
}

std::optional<std::string> take_text(char* allocated) {
  const std::unique_ptr<char, void (*)(void*)> owned(allocated, std::free);
  return owned ? std::optional<std::string>(allocated) : std::nullopt;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  struct stat status {};
  return status_from(::stat(path.c_str(), &status), status);
}

bool is_link(const std::string& path) {
  struct stat status {};
  return ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

File File::open(const std::string& path) { return File(::open(path.c_str(), O_RDONLY | O_CLOEXEC)); }

File File::create(const std::string& path, const std::string& to_replace) {
  return File(
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists(to_replace) ? 0600 : 0666));
}

File File::append(const std::string& path) {
  return File(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
}

File File::temporary() {
  std::string path = join(environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR"), "sgfkit-XXXXXX");
  File file(::mkostemp(path.data(), O_CLOEXEC));
  if (file) ::unlink(path.c_str());
  return file;
}

File File::standard(StandardStream stream) { return File(static_cast<int>(stream), false); }

std::ptrdiff_t File::read(std::span<char> into) const {
  return despite_signals([&] { return ::read(descriptor(handle_), into.data(), into.size()); });
}

std::ptrdiff_t File::write(std::string_view bytes) const {
  return despite_signals([&] { return ::write(descriptor(handle_), bytes.data(), bytes.size()); });
}

std::ptrdiff_t File::read_at(std::uint64_t offset, std::span<char> into) const {
  return despite_signals(
      [&] { return ::pread(descriptor(handle_), into.data(), into.size(), static_cast<off_t>(offset)); });
}

std::optional<FileStatus> File::status() const {
  struct stat status {};
  return status_from(::fstat(descriptor(handle_), &status), status);
}

bool File::prepare_to_replace(const std::string& path) const {
  struct stat old {};
  if (::stat(path.c_str(), &old) != 0) return true;
  [[maybe_unused]] const int only_root_may = ::fchown(descriptor(handle_), old.st_uid, old.st_gid);
  return ::fchmod(descriptor(handle_), old.st_mode & 07777) == 0 && ::fsync(descriptor(handle_)) == 0;
}

bool File::close() {
  const std::intptr_t handle = std::exchange(handle_, kClosed);
  return handle == kClosed || !is_owned_ || ::close(descriptor(handle)) == 0;
}

std::optional<Folder> Folder::open(const std::string& path) {
  Folder folder;
  folder.file_ = File(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return folder.file_ ? std::optional(std::move(folder)) : std::nullopt;
}

std::optional<std::vector<Folder::Entry>> Folder::list() const {
  File copy(::fcntl(descriptor(file_.handle_), F_DUPFD_CLOEXEC, 0));
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(copy ? ::fdopendir(descriptor(copy.handle_)) : nullptr,
                                                   ::closedir);
  if (!stream) return std::nullopt;
  copy.is_owned_ = false;
  ::rewinddir(stream.get());
  for (std::vector<Entry> entries;;) {
    errno = 0;
    const dirent* const entry =
        ::readdir(stream.get());  // NOLINT(concurrency-mt-unsafe): one reader a stream
    if (entry == nullptr) return errno == 0 ? std::optional(std::move(entries)) : std::nullopt;
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    entries.push_back({std::string(name), std::nullopt});
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN)
      entries.back().type = entry->d_type == DT_REG   ? FileType::Regular
                            : entry->d_type == DT_DIR ? FileType::Folder
                                                      : FileType::Other;
  }
}

std::optional<FileStatus> Folder::status_of(const char* name) const {
  struct stat status {};
  return status_from(::fstatat(descriptor(file_.handle_), name, &status, 0), status);
}

File Folder::open_file(const char* name) const {
  return File(::openat(descriptor(file_.handle_), name, O_RDONLY | O_CLOEXEC));
}

ReplacementLock::ReplacementLock(const std::string& path) : held_(File::open(path)) {
  for (int waited = 0; waited < kMostMilliseconds; ++waited) {
    if (::flock(descriptor(held_.handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
    ::usleep(1000);
  }
}

ReplacementLock::~ReplacementLock() { held_.close(); }

bool rename_over(const std::string& from, const std::string& to) {
  return ::rename(from.c_str(), to.c_str()) == 0;
}

bool rename_to_free_name(const std::string& from, const std::string& to) {
#if defined(__linux__)
  if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
  if (errno != EINVAL && errno != ENOSYS) return false;
#elif defined(__APPLE__)
  if (::renamex_np(from.c_str(), to.c_str(), RENAME_EXCL) == 0) return true;
  if (errno != ENOTSUP) return false;
#endif
  if (!exists(to) && !is_link(to)) return rename_over(from, to);
  errno = EEXIST;
  return false;
}

bool remove_file(const std::string& path) { return ::unlink(path.c_str()) == 0; }

bool make_folder(const std::string& path) { return ::mkdir(path.c_str(), 0777) == 0; }

std::optional<std::string> real_path(const std::string& path) {
  return take_text(::realpath(path.c_str(), nullptr));
}

std::string current_folder() { return take_text(::getcwd(nullptr, 0)).value_or(""); }

bool change_folder(const std::string& path) { return ::chdir(path.c_str()) == 0; }

std::size_t root_size(std::string_view path) { return path.starts_with('/') ? 1 : 0; }

std::string allowed_path(std::string_view path) { return std::string(path); }

std::string typed_path(std::string_view word) { return std::string(word); }

std::vector<std::string> expand_wildcards(std::string_view word) { return {std::string(word)}; }

}  // namespace sgfkit::platform
