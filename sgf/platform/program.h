// The program itself, and the terminal that it may have.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/platform/files.h"

namespace sgfkit::platform {

/// For the start of main(). From then on, a write that fails does not end the process. Returns the arguments
/// after the program's name, in UTF-8.
std::vector<std::string> start_program(int argc, const char* const* argv);

/// The file of the running program, without links. Empty if the system does not tell.
std::string program_path();

/// Empty for a variable that is not set.
std::string_view environment(const char* name);

struct Terminal {
  std::size_t width = 0;  ///< 0 if it is not known.
  bool takes_escapes = true;
};

/// Empty for a file or a pipe.
std::optional<Terminal> terminal_of(StandardStream stream);

std::int64_t process_id();

/// As pthread_atfork(), where there are forks. Any may be null.
void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)());

// The rest is for a libarchive that is not linked into the program, and so is missing where
// SGFKIT_SELF_CONTAINED is defined.

/// A function of a shared library, which is loaded for it. Null if either is missing.
void* find_library_function(const char* library, const char* name);

/// While one lasts, the C library takes this thread's text to be UTF-8, if it has such a locale.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* previous_ = nullptr;
};

}  // namespace sgfkit::platform
