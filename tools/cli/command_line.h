// From the words of a command line to a command.
#pragma once

#include "tools/cli/console.h"
#include "tools/commands/common/command.h"

namespace sgfkit::tools {

struct Invocation {
  Command* command = nullptr;
  std::string_view name;  ///< Its own.
  bool json = false;
  bool csv = false;
  bool quiet = false;
  std::string color;
  std::string results;  ///< A file to take them in place of standard output.

  ConsoleOptions console_options() const;

  /// With the options that point into this object. Last come the three groups that all commands share.
  Definition define(Command& each);
};

inline constexpr std::size_t kSharedGroups = 3;

/// Each command's, which point into it and into `invocation`.
std::vector<Definition> define_all(const Commands& commands, Invocation& invocation);

/// Fills in the options of the command that is named. If help or the like was asked for, it returns that text
/// instead. Throws UsageError.
std::optional<std::string> parse_command_line(const Commands& commands, std::span<const std::string> words,
                                              Invocation& invocation);

}  // namespace sgfkit::tools
