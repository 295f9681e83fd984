#include "tools/output/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace sgfkit::tools {
namespace {

std::atomic<bool> outlives_reader = false;
std::atomic<bool> is_diverted = false;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr ? value : "";
}

}  // namespace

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

void print(std::string_view text) {
  if (is_diverted) return tell(text);
  try {
    write_all(STDOUT_FILENO, text, "the output");
  } catch (const ClosedPipe&) {
    if (!outlives_reader) throw;
  }
}

void outlive_reader() { outlives_reader = true; }

void divert_results() { is_diverted = true; }

void tell_ignored(std::string_view option, std::string_view reason) {
  tell(fmt::format("sgfkit: {} has no effect {}\n", option, reason));
}

void tell(std::string_view text) {
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

Style Style::of_stdout() {
  Style style;
  style.enabled_ =
      ::isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return style;
}

std::string Style::paint(Ink ink, std::string_view text) const {
  return enabled_ ? fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(ink), text) : std::string(text);
}

}  // namespace sgfkit::tools
