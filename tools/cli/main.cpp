#include <fcntl.h>
#include <csignal>

#include "tools/cli/command_line.h"
#include "tools/cli/console.h"
#include "tools/commands/commands.h"

int main(int argc, char** argv) {
  using namespace sgfkit;
  using namespace sgfkit::tools;
  // Failed writes are handled where they happen.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  // A file must not get the number of a standard stream that is closed, or messages would land in it.
  for (int stream = 0; stream <= 2; ++stream) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
  try {
    std::optional<Console> console;  // it must outlive the engines of a command
    const Commands commands = all_commands();
    const Invocation invocation = parse_command_line(commands, argc, argv);
    if (invocation.command == nullptr) return static_cast<int>(Exit::Clean);
    const Exit exit = invocation.command->run(console.emplace(invocation.format()));
    console->flush();
    return static_cast<int>(exit);
  } catch (const ClosedPipe&) {
    return static_cast<int>(Exit::Clean);
  } catch (const UsageError& error) {
    print_error("sgfkit: " + printable(error.what()) + "\nRun with --help for more.\n");
  } catch (const std::exception& error) {
    print_error("sgfkit: " + printable(error.what()) + '\n');
  }
  return static_cast<int>(Exit::Failure);
}
