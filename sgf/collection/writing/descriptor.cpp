#include "sgf/collection/writing/descriptor.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

namespace sgfkit::sgf {

void write_all(const platform::File& file, std::string_view bytes, std::string_view place) {
  if (file.write_all(bytes)) return;
  if (errno == EPIPE) throw ClosedPipe();
  throw WriteError(fmt::format("cannot write {}: {}", place, std::generic_category().message(errno)));
}

void print(std::string_view bytes) {
  write_all(platform::File::standard(platform::StandardStream::Output), bytes, "the output");
}

}  // namespace sgfkit::sgf
