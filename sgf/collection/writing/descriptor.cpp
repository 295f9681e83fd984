#include "sgf/collection/writing/descriptor.h"

#include <fmt/core.h>
#include <unistd.h>
#include <cerrno>
#include <system_error>

namespace sgfkit::sgf {

void write_all(int descriptor, std::string_view bytes, std::string_view place) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      throw ClosedPipe();
    } else if (errno != EINTR) {
      throw WriteError(fmt::format("cannot write {}: {}", place, std::generic_category().message(errno)));
    }
  }
}

}  // namespace sgfkit::sgf
