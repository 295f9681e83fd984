#include "sgf/collection/writing/temporary_spool.h"

#include <unistd.h>
#include <cerrno>
#include <system_error>

#include "sgf/collection/stream.h"
#include "sgf/collection/writing/descriptor.h"

namespace sgfkit::sgf {
namespace {

[[noreturn]] void fail_to_spool() {
  throw WriteError("cannot use a temporary file: " + std::generic_category().message(errno));
}

}  // namespace

TemporarySpool::TemporarySpool() : file_(open_temporary_file(), std::fclose) {
  if (!file_) fail_to_spool();
}

void TemporarySpool::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail_to_spool();
}

std::string TemporarySpool::read(std::uint64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  if (std::fflush(file_.get()) != 0 ||
      ::pread(::fileno(file_.get()), bytes.data(), size, static_cast<off_t>(offset)) != std::ssize(bytes))
    fail_to_spool();
  return bytes;
}

}  // namespace sgfkit::sgf
