#include <fmt/format.h>

#include "sgf/text/strings.h"
#include "tools/cli/manual/manual.h"

namespace sgfkit::tools {
namespace {

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
  std::string text(original);
  text::replace_all(text, from, to);
  return text;
}

std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string heading(std::string_view name, std::string_view summary, std::string_view synopsis) {
  return fmt::format(".TH {0} 1 \"\" sgfkit\n.SH NAME\n{0} \\- {1}\n.SH SYNOPSIS\n{2}\n", name, summary,
                     roff(synopsis));
}

std::string markdown_table(const OptionGroup& group) {
  std::string text = fmt::format("\n| {} | |\n|---|---|\n", group.title);
  for (const Option& option : group.options) {
    text += fmt::format("| `{}` | {} |\n", signature(option),
                        replaced(replaced(option.help, "|", "\\|"), "*", "\\*"));
  }
  return text;
}

}  // namespace

std::string main_man_page(Definitions commands) {
  std::string text = heading("sgfkit", kPurpose, "sgfkit COMMAND [OPTION]... INPUT...") + ".SH INPUTS\n" +
                     roff(kInputsHelp) + "\n.SH COMMANDS\n";
  for (const Definition& command : commands)
    text += fmt::format(".TP\n.BR sgfkit\\-{} (1)\n{}\n", command.name, roff(command.summary));
  return text + ".SH EXIT STATUS\n" + roff(kExitHelp) + '\n';
}

std::string man_page(const Definition& command) {
  std::string text = heading(fmt::format("sgfkit-{}", command.name), command.summary,
                             fmt::format("sgfkit {} [OPTION]... INPUT...", command.name));
  text += ".SH EXAMPLES\n";
  for (const Example& example : command.examples)
    text += fmt::format(".TP\n{}\n{}\n", roff(example.command), roff(example.purpose));
  text += ".SH OPTIONS\n";
  for (const OptionGroup& group : command.groups) {
    text += fmt::format(".SS \"{}\"\n", group.title);
    for (const Option& option : group.options)
      text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(signature(option)), roff(option.help));
  }
  return text + ".SH SEE ALSO\n.BR sgfkit (1)\n";
}

std::string markdown_reference(Definitions commands) {
  std::string text = fmt::format(
      "# Commands\n\n<!-- Made from the definitions in tools/commands: cmake --build build --target "
      "update-docs -->\n\n"
      "    sgfkit COMMAND [OPTION]... INPUT...\n\n{}. [Formats](formats.md) has the details, and "
      "[output](output.md) the fields.\n\nExit status: {}\n\n"
      "`sgfkit help` lists the commands. `sgfkit COMMAND -h` has examples and the main options, and `sgfkit "
      "help COMMAND` has "
      "all.\n[Installing](installing.md#completions) shows how to use `sgfkit completions`.\n",
      kInputsHelp, kExitHelp);
  for (const Definition& command : commands) {
    text += fmt::format("\n## {}\n\n{}.\n", command.name, command.summary);
    for (const OptionGroup& group : std::span(command.groups).first(command.groups.size() - kSharedGroups))
      text += markdown_table(group);
  }
  text += "\n## Every command\n";
  for (const OptionGroup& group : std::span(commands.front().groups).last(kSharedGroups))
    text += markdown_table(group);
  return text;
}

}  // namespace sgfkit::tools
