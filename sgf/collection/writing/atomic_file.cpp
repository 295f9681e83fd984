#include "sgf/collection/writing/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <sys/file.h>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <utility>

#include "sgf/collection/writing/descriptor.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBuffered = std::size_t{1} << 16U;

// Fails with EEXIST if the name is taken. The file never has two names, whenever the process is stopped.
bool rename_to_free_name(const char* from, const char* to) {
#if defined(__linux__)
  if (::renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return true;
  if (errno != EINVAL && errno != ENOSYS) return false;
#elif defined(__APPLE__)
  if (::renamex_np(from, to, RENAME_EXCL) == 0) return true;
  if (errno != ENOTSUP) return false;
#endif
  if (struct stat taken{}; ::lstat(to, &taken) != 0) return ::rename(from, to) == 0;
  errno = EEXIST;
  return false;
}

/// Keeps other runs from replacing a file between our look at it and our rename. Each holds the lock for a
/// moment, so one that lasts is some other program's, and is not waited for.
class FileLock {
 public:
  explicit FileLock(const fs::path& path) : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    constexpr int kMostMilliseconds = 2000;
    for (int waited = 0; waited < kMostMilliseconds; ++waited) {
      if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
      ::usleep(1000);
    }
  }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

 private:
  int descriptor_;
};

}  // namespace

AtomicFile::AtomicFile(const fs::path& target) : target_(target), shown_(target.string()) {
  std::error_code error;
  if (fs::is_symlink(target, error)) target_ = fs::weakly_canonical(target, error);
  if (fs::exists(target_, error) && !fs::is_regular_file(target_, error)) {
    throw WriteError(fmt::format("cannot write {}: it is not a regular file", shown_));
  }
  // The draft's name has no extension that a later run would read, should this one be killed.
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    draft_ = target_.parent_path() / fmt::format(".sgfkit-{}-{}.draft", ::getpid(), attempt);
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                         fs::exists(target_, error) ? 0600 : 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= kBuffered) flush();
}

bool AtomicFile::equals_target() {
  flush();
  std::ifstream draft(draft_, std::ios::binary);
  std::ifstream target(target_, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return draft && target && std::equal(Bytes(draft), Bytes(), Bytes(target), Bytes());
}

FileIdentity AtomicFile::identity() const {
  return FileIdentity::of_descriptor(descriptor_).value_or(FileIdentity());
}

void AtomicFile::commit(const std::optional<FileState>& replaced) {
  flush();
  // Only where something is replaced can a power cut lose anything.
  if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) {
    [[maybe_unused]] const int only_root_may = ::fchown(descriptor_, old.st_uid, old.st_gid);
    if (::fchmod(descriptor_, old.st_mode & 07777) != 0 || ::fsync(descriptor_) != 0) fail();
  }
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
  if (std::error_code error; replaced || fs::is_symlink(target_, error)) {
    const FileLock lock(target_);
    if (state_of(target_) != replaced)
      throw WriteError(fmt::format("{} is left as it is: it has changed since it was read", shown_));
    if (::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  } else if (!rename_to_free_name(draft_.c_str(), target_.c_str())) {
    fail();
  }
  draft_.clear();
}

void AtomicFile::flush() {
  write_all(descriptor_, buffer_, shown_);
  buffer_.clear();
}

void AtomicFile::fail() const {
  throw WriteError(fmt::format("cannot write {}: {}", shown_, std::generic_category().message(errno)));
}

bool move_file(const std::string& from, const std::string& to) {
  if (rename_to_free_name(from.c_str(), to.c_str())) return true;
  if (errno == EEXIST) return false;
  throw WriteError("cannot rename " + from + ": " + std::generic_category().message(errno));
}

bool is_draft(std::string_view path) {
  return base_name(path).starts_with(".sgfkit-") && path.ends_with(".draft");
}

}  // namespace sgfkit::sgf
