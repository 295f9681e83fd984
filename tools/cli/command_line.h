// From the words of a command line to a command.
#pragma once

#include "tools/commands/common/command.h"

namespace sgfkit::tools {

inline constexpr std::string_view kPurpose = "Checks, counts and studies Go game records";
inline constexpr std::string_view kInputsHelp =
    "Files, folders, archives, members of archives, or - for standard input";
inline constexpr std::string_view kExitHelp =
    "0 nothing wrong, 1 faults found, 2 wrong usage, missing input or unwritable output.";

struct Invocation {
  Command* command = nullptr;  ///< Null if only help or the version was asked for.
  bool json = false;
  bool csv = false;

  Format format() const { return json ? Format::Json : csv ? Format::Csv : Format::Text; }

  /// With --json and --csv, which point into this object, and last the two groups of the inputs.
  Definition define(Command& each);
};

/// Fills in the options of the command that is named, or prints what was asked for. Throws UsageError.
Invocation parse_command_line(const Commands& commands, int argc, const char* const* argv);

}  // namespace sgfkit::tools
