#include <csignal>

#include "sgf/collection/writing/descriptor.h"
#include "sgf/text/display.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"

int main(int argc, char** argv) {
  using namespace sgfkit;
  using namespace sgfkit::cli;
  // Failed writes are handled where they happen.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  try {
    const Commands commands = all_commands();
    Command* const command = parse_command_line(commands, argc, argv);
    return static_cast<int>(command != nullptr ? command->run() : Exit::Clean);
  } catch (const ClosedPipe&) {
    return static_cast<int>(Exit::Clean);
  } catch (const UsageError& error) {
    print_message("sgfkit: " + printable(error.what()) + "\nRun with --help for more.\n");
  } catch (const std::exception& error) {
    print_message("sgfkit: " + printable(error.what()) + '\n');
  }
  return static_cast<int>(Exit::Failure);
}
