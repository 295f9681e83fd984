#include "sgf/collection/writing/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <utility>

#include "sgf/collection/file_names.h"
#include "sgf/collection/writing/descriptor.h"

namespace sgfkit::sgf {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBuffered = std::size_t{1} << 16U;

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

void AtomicFile::commit(bool may_replace) {
  flush();
  // Only where something is replaced can a power cut lose anything.
  if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) {
    [[maybe_unused]] const int only_root_may = ::fchown(descriptor_, old.st_uid, old.st_gid);
    if (::fchmod(descriptor_, old.st_mode & 07777) != 0 || ::fsync(descriptor_) != 0) fail();
  }
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
  const auto rename = [&](unsigned flags) {
    return ::renameat2(AT_FDCWD, draft_.c_str(), AT_FDCWD, target_.c_str(), flags) == 0;
  };
  // Network file systems refuse the flag.
  if (!rename(may_replace ? 0 : RENAME_NOREPLACE) && (errno != EINVAL || !rename(0))) fail();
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
  if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
  // Network file systems refuse the flag, and a link is as safe.
  if (errno == EINVAL && ::link(from.c_str(), to.c_str()) == 0 && ::unlink(from.c_str()) == 0) return true;
  if (errno == EEXIST) return false;
  throw WriteError("cannot rename " + from + ": " + std::generic_category().message(errno));
}

bool is_draft(std::string_view path) {
  return base_name(path).starts_with(".sgfkit-") && path.ends_with(".draft");
}

}  // namespace sgfkit::sgf
