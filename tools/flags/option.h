// Options as data. The command line, Python and the browser's page all fill them in.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sgf/render/names.h"

namespace sgfkit::tools {

using namespace sgf;  // a front end uses all of it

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

  /// The long one.
  std::string_view name() const { return names.substr(names.rfind(',') + 1); }

  bool takes_path() const { return value_name == "FILE" || value_name == "DIR" || value_name == "MASTER"; }

  bool is_list() const {
    return std::holds_alternative<Repeated>(target) ||
           std::holds_alternative<std::vector<std::string>*>(target);
  }

  /// Gives it a value, or a list some more. A flag takes "yes" or "no". Throws UsageError.
  void assign(std::string_view value) const;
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

/// Values of options, by their names.
using Settings = std::map<std::string, std::string>;

/// Gives each option that has no value the one that the settings have for it. Throws UsageError.
void apply_settings(const Settings& settings, std::span<const Option> options);

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

}  // namespace sgfkit::tools
