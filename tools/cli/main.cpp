#include <fmt/core.h>

#include "sgf/platform/program.h"
#include "tools/cli/command_line.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

Exit run_into_file(const Invocation& invocation, Console& console) {
  Outputs& outputs = invocation.command->files().outputs();
  invocation.command->files().reserve("--out", invocation.results, console, Outputs::Content::Copy);
  if (!outputs.overwrites() && state_of(invocation.results).value_or(FileState()).size > 0)
    throw WriteError(invocation.results + " exists; --overwrite replaces it");
  Output& file = console.divert_to(invocation.results);
  const Exit exit = invocation.command->run(console);
  console.flush();
  if (exit == Exit::Failure) throw WriteError("not written, since the run has failed: " + invocation.results);
  outputs.commit(file, Outputs::Content::Copy);
  return exit;
}

Exit run(std::span<const std::string> words, Invocation& invocation) {
  std::optional<Console> console;  // it must outlive the engines of a command
  const Commands commands = all_commands();
  if (const std::optional<std::string> text = parse_command_line(commands, words, invocation)) {
    print(*text);
    return words.empty() ? Exit::Failure : Exit::Clean;
  }
  console.emplace(invocation.console_options());
  if (!invocation.results.empty()) return run_into_file(invocation, *console);
  const Exit exit = invocation.command->run(*console);
  console->flush();
  return exit;
}

}  // namespace
}  // namespace sgfkit::tools

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only for want of memory, in a message
  using namespace sgfkit;
  using namespace sgfkit::tools;
  Invocation invocation;
  try {
    return static_cast<int>(run(platform::start_program(argc, argv), invocation));
  } catch (const ClosedPipe&) {
    return static_cast<int>(Exit::Clean);
  } catch (const UsageError& error) {
    const std::string help = invocation.name.empty()
                                 ? "\"sgfkit help\" lists the commands"
                                 : fmt::format("\"sgfkit {} -h\" has examples", invocation.name);
    print_error(fmt::format("sgfkit: {}\n{}.\n", printable(error.what()), help));
  } catch (const std::exception& error) {
    print_error("sgfkit: " + printable(error.what()) + '\n');
  }
  return static_cast<int>(Exit::Failure);
}
