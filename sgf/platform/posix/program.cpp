#include "sgf/platform/program.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdlib>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <xlocale.h>
#endif

namespace sgfkit::platform {

std::vector<std::string> start_program(int argc, const char* const* argv) {
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  // A file must not get the number of a standard stream that is closed, or messages would land in it.
  for (int stream = 0; stream <= 2; ++stream) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
  return {argv + std::min(argc, 1), argv + argc};
}

std::string program_path() {
#ifdef __APPLE__
  std::string path(4096, '\0');
  auto size = static_cast<std::uint32_t>(path.size());
  return ::_NSGetExecutablePath(path.data(), &size) == 0 ? real_path(path).value_or("") : "";
#else
  return real_path("/proc/self/exe").value_or("");
#endif
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr ? value : "";
}

std::optional<Terminal> terminal_of(StandardStream stream) {
  if (::isatty(static_cast<int>(stream)) != 1) return std::nullopt;
  winsize size{};
  ::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return Terminal{size.ws_col, environment("TERM") != "dumb"};
}

std::int64_t process_id() { return ::getpid(); }

void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)()) {
  ::pthread_atfork(before, in_parent, in_child);
}

#ifndef SGFKIT_SELF_CONTAINED
void* find_library_function(const char* library, const char* name) {
  void* const loaded = ::dlopen(library, RTLD_LAZY);
  return loaded != nullptr ? ::dlsym(loaded, name) : nullptr;
}

Utf8Locale::Utf8Locale() {
  static const locale_t kLocale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  previous_ = ::uselocale(kLocale);
}

Utf8Locale::~Utf8Locale() { ::uselocale(static_cast<locale_t>(previous_)); }
#endif

}  // namespace sgfkit::platform
