// The only file that includes CLI11, which is slow to compile.
#include "tools/cli/options_parser.h"

#include <CLI/CLI.hpp>

#include "sgf/platform/paths.h"

namespace sgfkit::tools {
namespace {

void bind(CLI::App& app, const Option& option) {
  const std::string names(option.names);
  const auto assign = [&option](const std::string& value) {
    option.assign(option.takes_path() ? platform::typed_path(value) : value);
  };
  if (bool* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag(names, **flag);
  } else if (option.is_list()) {
    app.add_option_function<std::vector<std::string>>(
           names, [assign](const std::vector<std::string>& values) { std::ranges::for_each(values, assign); })
        ->allow_extra_args(false);
  } else {
    app.add_option_function<std::string>(names, assign);
  }
}

}  // namespace

std::vector<std::string> parse_options(const Definition& definition, std::vector<std::string> words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_windows_style_options(false);
  std::vector<std::string> others;
  app.add_option("INPUT", others);
  for (const OptionGroup& group : definition.groups) {
    for (const Option& option : group.options) bind(app, option);
  }
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  return others;
}

}  // namespace sgfkit::tools
