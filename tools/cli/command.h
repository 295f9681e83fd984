// Commands and their options as data. Parsing and help are made from it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/flags/option.h"

namespace sgfkit::cli {

inline constexpr std::string_view kPurpose = "Checks, counts and studies Go game records";
inline constexpr std::string_view kInputsHelp =
    "Files, folders, archives, members of archives, or - for standard input";
inline constexpr std::string_view kExitHelp =
    "0 nothing wrong, 1 faults found, 2 wrong usage, missing input or unwritable output.";

enum class Exit : std::uint8_t { Clean = 0, Faults = 1, Failure = 2 };

struct Example {
  std::string_view command;
  std::string_view purpose;
};

struct Definition {
  std::string_view name;
  std::string_view summary;
  std::vector<Example> examples;
  std::vector<OptionGroup> groups;
  std::vector<std::string>* inputs = nullptr;
  bool needs_inputs = true;
};

class Command {
 public:
  virtual ~Command() = default;

  /// The options point into this object.
  virtual Definition define() = 0;

  /// Throws UsageError, WriteError or ClosedPipe.
  virtual Exit run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Reads the command line into the options of the command that it names. Returns null if it only asked for
/// help or the version, which have then been printed. Throws UsageError.
Command* parse_command_line(const Commands& commands, int argc, const char* const* argv);

}  // namespace sgfkit::cli
