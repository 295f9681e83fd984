// The only file that includes CLI11, which is slow to compile.
#include <unistd.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include <span>

#include "tools/cli/command_line.h"

namespace sgfkit::tools {
namespace {

CLI::Option* bind(CLI::App& app, const Option& option, bool* target) {
  return app.add_flag(std::string(option.names), *target, std::string(option.help));
}

template <typename Value>
CLI::Option* bind(CLI::App& app, const Option& option, Value* target) {
  CLI::Option* bound = app.add_option(std::string(option.names), *target, std::string(option.help));
  bound->option_text(std::string(option.value_name));
  if (!option.choices.empty()) bound->check(CLI::IsMember(option.choices));
  if constexpr (std::is_same_v<Value, std::vector<std::string>>)
    bound->delimiter(',')->allow_extra_args(false);
  if constexpr (std::is_integral_v<Value>) {
    bound->check([](const std::string& text) { return text.starts_with('-') ? "must not be negative" : ""; });
  }
  return bound;
}

CLI::Option* bind(CLI::App& app, const Option& option, Option::Repeated target) {
  return bind(app, option, target.values)->delimiter('\0');
}

// Adding the options of all commands would take longer than many a run.
CLI::App* add_command(CLI::App& app, const Definition& definition, Inputs& inputs,
                      std::span<const char* const> words) {
  CLI::App* command = app.add_subcommand(std::string(definition.name), std::string(definition.summary));
  command->group("Commands");
  if (std::ranges::count(words, definition.name) == 0) return command;
  command->add_option("INPUT", inputs.paths, std::string(kInputsHelp))
      ->required(definition.needs_inputs)
      ->option_text("...");
  for (const OptionGroup& group : definition.groups) {
    for (const Option& option : group.options) {
      std::visit([&](auto target) { bind(*command, option, target)->group(std::string(group.title)); },
                 option.target);
    }
  }
  std::string examples = "Examples:";
  for (const Example& example : definition.examples) {
    examples.append("\n  ").append(example.command).append("\n      ").append(example.purpose);
  }
  return command->footer(examples);
}

}  // namespace

Definition Invocation::define(Command& each) {
  Definition definition = each.define();
  const auto output = std::ranges::find(definition.groups, "Output", &OptionGroup::title);
  std::vector<Option>& options =
      (output != definition.groups.end() ? *output : definition.groups.front()).options;
  for (const Format offered : definition.formats)
    options.push_back(offered == Format::Json ? Option{"--json", "", "Print JSON Lines", &json}
                                              : Option{"--csv", "", "Print CSV", &csv});
  std::ranges::move(each.inputs.options(), std::back_inserter(definition.groups));
  return definition;
}

Invocation parse_command_line(const Commands& commands, int argc, const char* const* argv) {
  Invocation invocation;
  CLI::App app(std::string(kPurpose), "sgfkit");
  app.set_version_flag("--version", "sgfkit " SGFKIT_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  std::vector<CLI::App*> parsers;
  for (const std::unique_ptr<Command>& command : commands)
    parsers.push_back(add_command(app, invocation.define(*command), command->inputs,
                                  {argv, static_cast<std::size_t>(argc)}));
  app.footer(
      "Examples:\n  sgfkit check games.zip\n  sgfkit score game.sgf\n  sgfkit check --help\n\n"
      "Exit status: " +
      std::string(kExitHelp));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) throw UsageError(error.what());
    std::ostringstream text;
    app.exit(error, text, text);
    write_all(STDOUT_FILENO, text.str(), "the output");
    return {};
  }
  const auto named = std::ranges::find_if(parsers, &CLI::App::parsed);
  if (named == parsers.end()) throw UsageError("name a command, as in: sgfkit check games.zip");
  if (invocation.json && invocation.csv) throw UsageError("choose one of --json and --csv");
  invocation.command = commands.begin()[named - parsers.begin()].get();
  return invocation;
}

}  // namespace sgfkit::tools
