#include "sgf/collection/writing/atomic_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

#include "sgf/collection/stream.h"
#include "sgf/collection/writing/descriptor.h"
#include "sgf/platform/paths.h"
#include "sgf/platform/program.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBuffered = std::size_t{1} << 16U;

bool have_same_bytes(const FileStream& one, const FileStream& other) {
  if (one.file_size() != other.file_size()) return false;
  std::string ours(kBuffered, '\0');
  std::string theirs(kBuffered, '\0');
  for (std::uint64_t offset = 0;;) {
    const std::size_t count = one.read_at(offset, ours);
    if (other.read_at(offset, theirs) != count || ours.compare(0, count, theirs, 0, count) != 0) return false;
    if (count == 0) return true;
    offset += count;
  }
}

}  // namespace

AtomicFile::AtomicFile(const std::string& target)
    : target_(platform::is_link(target) ? platform::resolved(target) : target), shown_(target) {
  if (platform::exists(target_) && !platform::is_regular_file(target_))
    throw WriteError(fmt::format("cannot write {}: it is not a regular file", shown_));
  // The draft's name has no extension that a later run would read, should this one be killed.
  for (int attempt = 0; !file_; ++attempt) {
    draft_ = platform::join(platform::parent_of(target_),
                            fmt::format(".sgfkit-{}-{}.draft", platform::process_id(), attempt));
    file_ = platform::File::create(draft_, target_);
    if (!file_ && errno != EEXIST) fail();
  }
}

AtomicFile::~AtomicFile() {
  file_.close();
  if (!draft_.empty()) platform::remove_file(draft_);
}

void AtomicFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= kBuffered) flush();
}

bool AtomicFile::equals_target() {
  flush();
  try {
    return have_same_bytes({platform::File::open(draft_), false}, {platform::File::open(target_), false});
  } catch (const ReadError&) {
    return false;
  }
}

FileIdentity AtomicFile::identity() const { return FileIdentity::of_open(file_).value_or(FileIdentity()); }

void AtomicFile::commit(const std::optional<FileState>& replaced) {
  flush();
  // Only where something is replaced can a power cut lose anything.
  if (!file_.prepare_to_replace(target_) || !file_.close()) fail();
  if (replaced || platform::is_link(target_)) {
    const platform::ReplacementLock lock(target_);
    if (state_of(target_) != replaced)
      throw WriteError(fmt::format("{} is left as it is: it has changed since it was read", shown_));
    if (!platform::rename_over(draft_, target_)) fail();
  } else if (!platform::rename_to_free_name(draft_, target_)) {
    fail();
  }
  draft_.clear();
}

void AtomicFile::flush() {
  write_all(file_, buffer_, shown_);
  buffer_.clear();
}

void AtomicFile::fail() const {
  throw WriteError(fmt::format("cannot write {}: {}", shown_, std::generic_category().message(errno)));
}

bool move_file(const std::string& from, const std::string& to) {
  if (platform::rename_to_free_name(from, to)) return true;
  if (errno == EEXIST) return false;
  throw WriteError("cannot rename " + from + ": " + std::generic_category().message(errno));
}

bool is_draft(std::string_view path) {
  return base_name(path).starts_with(".sgfkit-") && path.ends_with(".draft");
}

}  // namespace sgfkit::sgf
