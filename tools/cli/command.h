// Commands and their options as data. Parsing and help are made from it.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sgf/render/names.h"

namespace sgfkit::cli {

using namespace sgf;  // a front end uses all of it

inline constexpr std::string_view kPurpose = "Checks, counts and studies Go game records";
inline constexpr std::string_view kInputsHelp =
    "Files, folders, archives, members of archives, or - for standard input";
inline constexpr std::string_view kExitHelp =
    "0 nothing wrong, 1 faults found, 2 wrong usage, missing input or unwritable output.";

enum class Exit : std::uint8_t { Clean = 0, Faults = 1, Failure = 2 };

/// A command line that makes no sense. The message says what would.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  /// For an option that may be given several times, with values that may hold commas.
  struct Repeated {
    std::vector<std::string>* values;
  };

  /// A list takes values separated by commas, and may be given several times.
  using Target = std::variant<bool*, int*, std::size_t*, std::string*, std::vector<std::string>*, Repeated>;

  std::string_view names;       ///< "-j,--jobs"
  std::string_view value_name;  ///< "N"; empty for a flag
  std::string_view help;
  Target target;
  std::vector<std::string> choices{};  ///< The only values allowed, if any are listed.
};

/// An option's choices, and the values that were chosen among them.
inline std::vector<std::string> choices(Names names) { return {names.begin(), names.end()}; }

template <typename Value>
std::vector<Value> chosen(Names names, const std::vector<std::string>& words) {
  std::vector<Value> values;
  values.reserve(words.size());
  for (const std::string& word : words) values.push_back(find_named<Value>(names, word).value());
  return values;
}

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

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
