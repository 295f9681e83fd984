#include "sgf/collection/writing/temporary_spool.h"

#include <cerrno>
#include <system_error>

#include "sgf/collection/writing/descriptor.h"

namespace sgfkit::sgf {
namespace {

[[noreturn]] void fail_to_spool() {
  throw WriteError("cannot use a temporary file: " + std::generic_category().message(errno));
}

}  // namespace

TemporarySpool::TemporarySpool() {
  if (!file_) fail_to_spool();
}

void TemporarySpool::append(std::string_view bytes) {
  constexpr std::size_t kMostUnwritten = std::size_t{1} << 16U;
  const std::scoped_lock lock(mutex_);
  unwritten_ += bytes;
  if (unwritten_.size() >= kMostUnwritten) flush();
}

std::string TemporarySpool::read(std::uint64_t offset, std::size_t size) {
  const std::scoped_lock lock(mutex_);
  flush();
  std::string bytes(size, '\0');
  for (std::size_t done = 0; done < size;) {
    const std::ptrdiff_t count = file_.read_at(offset + done, std::span(bytes).subspan(done));
    if (count <= 0) fail_to_spool();
    done += static_cast<std::size_t>(count);
  }
  return bytes;
}

void TemporarySpool::flush() {
  if (!file_.write_all(unwritten_)) fail_to_spool();
  unwritten_.clear();
}

}  // namespace sgfkit::sgf
