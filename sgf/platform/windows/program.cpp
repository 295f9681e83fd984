#include "sgf/platform/program.h"

#include "sgf/platform/windows/system.h"

#include <shellapi.h>

#include <cstdlib>

namespace sgfkit::platform {

std::vector<std::string> start_program(int /*argc*/, const char* const* /*argv*/) {
  ::SetErrorMode(SEM_FAILCRITICALERRORS);  // an empty drive is an error, and no dialog
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&::LocalFree)> words(
      ::CommandLineToArgvW(::GetCommandLineW(), &count), ::LocalFree);
  std::vector<std::string> arguments;
  for (int index = 1; words && index < count; ++index) arguments.push_back(to_utf8(words.get()[index]));
  return arguments;
}

std::string program_path() {
  return own_path(
      text_from([](wchar_t* text, DWORD size) { return ::GetModuleFileNameW(nullptr, text, size); }));
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr ? value : "";
}

std::optional<Terminal> terminal_of(StandardStream stream) {
  HANDLE console = ::GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream));
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (::GetConsoleMode(console, &mode) == 0 || ::GetConsoleScreenBufferInfo(console, &screen) == 0)
    return std::nullopt;
  return Terminal{static_cast<std::size_t>(screen.srWindow.Right - screen.srWindow.Left + 1),
                  ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0};
}

std::int64_t process_id() { return ::GetCurrentProcessId(); }

void on_fork(void (* /*before*/)(), void (* /*in_parent*/)(), void (* /*in_child*/)()) {}

}  // namespace sgfkit::platform
