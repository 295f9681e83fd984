#include <fmt/core.h>
#include <utility>

#include "sgf/text/strings.h"
#include "tools/cli/manual/manual.h"
#include "tools/commands/commands.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kShortWidth = 80;
constexpr std::ptrdiff_t kShortLines = 40;

// The words follow `start`, and further lines are indented.
std::string wrap(std::string start, std::string_view words, std::size_t indent, std::size_t width) {
  std::string text = std::move(start);
  std::size_t column = display_width(text);
  for (bool is_first = true; const std::string_view word : text::split(words, ' ')) {
    if (!std::exchange(is_first, false)) {
      const bool fits = column + 1 + display_width(word) < width;
      text += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    text += word;
    column += display_width(word);
  }
  return text + '\n';
}

// A term that is too long for its column has a line of its own.
std::string entry(std::string_view term, std::string_view words, std::size_t column, std::size_t width) {
  const bool fits = display_width(term) + 4 <= column;
  return (fits ? "" : fmt::format("  {}\n", term)) +
         wrap(fmt::format("  {:<{}}", fits ? term : "", column - 2), words, column, width);
}

std::string examples_of(const Definition& command, std::size_t most, std::size_t width) {
  std::string text = "Examples:\n";
  for (const Example& example : std::span(command.examples).first(std::min(most, command.examples.size())))
    text += wrap("  ", example.command, 4, width) + wrap("      ", example.purpose, 6, width);
  return text;
}

std::string usage_of(const Definition& command) {
  return fmt::format("Usage: sgfkit {} [OPTION]... INPUT...\n", command.name);
}

std::string list_options(const OptionGroup& group, std::size_t width) {
  const std::size_t column = width < kShortWidth ? 8 : 24;
  std::string text = wrap("", std::string(group.title) + ':', 2, width);
  for (const Option& option : group.options) text += entry(signature(option), option.help, column, width);
  return text;
}

std::string name_options(const OptionGroup& group) {
  std::string names;
  for (const Option& option : group.options)
    names.append(names.empty() ? "" : " ").append(option.names.substr(0, option.names.find(',')));
  return wrap(std::string(text::trim(group.title.substr(0, group.title.find('(')))) + ": ", names, 2,
              kShortWidth);
}

}  // namespace

std::string signature(const Option& option) {
  std::string text(option.names);
  text::replace_all(text, ",", ", ");
  return option.value_name.empty() ? text : text.append(" ").append(option.value_name);
}

std::string overview(std::size_t width) {
  constexpr std::size_t kColumn = 16;
  std::string text =
      wrap("", std::string(kPurpose) + '.', 0, width) + "\nUsage: sgfkit COMMAND [OPTION]... INPUT...\n";
  for (const Task& task : tasks()) {
    text += fmt::format("\n{}:\n", task.title);
    for (MakeCommand* const make : task.commands) {
      const std::unique_ptr<Command> command = make();
      text += entry(command->define().name, command->define().summary, kColumn, width);
    }
  }
  return text + "\nLearn more:\n" + entry("COMMAND -h", "Examples, and the main options", kColumn, width) +
         entry("help COMMAND", "All its options", kColumn, width) +
         entry("completions", "Print the completions for bash, zsh, fish or powershell", kColumn, width) +
         entry("--version", "Print the version", kColumn, width);
}

// From the first on, as many of the command's own groups are explained as there is room for. The rest are
// named.
std::string short_help(const Definition& command) {
  constexpr std::size_t kMostExamples = 4;
  const std::string head = examples_of(command, kMostExamples, kShortWidth) + '\n' + usage_of(command);
  const std::string foot = fmt::format("\"sgfkit help {}\" explains every option.\n", command.name);
  std::size_t explained = 0;
  for (const OptionGroup& group : std::span(command.groups).first(command.groups.size() - kSharedGroups))
    explained += group.options.size();
  for (;; --explained) {
    std::string listed;
    std::string named;
    for (std::size_t left = explained; const OptionGroup& group : command.groups) {
      const auto middle =
          group.options.begin() + static_cast<std::ptrdiff_t>(std::min(left, group.options.size()));
      if (left > 0) listed += list_options({group.title, {group.options.begin(), middle}}, kShortWidth);
      if (middle != group.options.end())
        named += name_options({left > 0 ? "Also" : group.title, {middle, group.options.end()}});
      left -= std::min(left, group.options.size());
    }
    const std::string text = fmt::format("{}\n{}{}\n{}", head, listed, named, foot);
    if (explained == 0 || std::ranges::count(text, '\n') <= kShortLines) return text;
  }
}

std::string full_help(const Definition& command, std::size_t width) {
  std::string text = wrap("", std::string(command.summary) + '.', 0, width) + '\n' + usage_of(command) +
                     wrap("INPUT: ", kInputsHelp, 2, width) + '\n' +
                     examples_of(command, command.examples.size(), width);
  for (const OptionGroup& group : command.groups) text += '\n' + list_options(group, width);
  return text + '\n' + wrap("Exit status: ", kExitHelp, 2, width);
}

}  // namespace sgfkit::tools
