#include <fmt/format.h>

#include "sgf/text/strings.h"
#include "tools/cli/manual/manual.h"

namespace sgfkit::tools {
namespace {

/// Calls `visit(flag, option)` for each spelling of each option.
template <typename Visit>
void for_each_flag(const Definition& command, Visit visit) {
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      for (const std::string_view flag : text::split(option.names, ',')) visit(flag, option);
    }
  }
}

// Without the characters that mean something inside a shell's quotes or zsh's specifications.
std::string plain(std::string_view help) {
  std::string text(help);
  std::erase_if(text, [](char c) { return text::contains("'\"[]\\:", {&c, 1}); });
  return text;
}

struct WordLists {
  std::vector<std::string_view> names;  // of the commands
  std::string lines;
};

// `choices_line` takes a command, a flag and its choices. `flags_line` takes a command and its flags.
WordLists list_words(Definitions commands, std::string_view choices_line, std::string_view flags_line) {
  WordLists lists;
  for (const Definition& command : commands) {
    lists.names.push_back(command.name);
    std::string flags = "--help";
    for_each_flag(command, [&](std::string_view flag, const Option& option) {
      (flags += ' ') += flag;
      if (!option.choices.empty())
        lists.lines +=
            fmt::format(fmt::runtime(choices_line), command.name, flag, fmt::join(option.choices, " "));
    });
    lists.lines += fmt::format(fmt::runtime(flags_line), command.name, flags);
  }
  return lists;
}

}  // namespace

std::string bash_completion(Definitions commands) {
  const auto [names, cases] =
      list_words(commands, "    {}:{}:*) words='{}' ;;\n", "    {}:*:-*) words='{}' ;;\n");
  return fmt::format(R"sh(_sgfkit() {{
  local words=''
  case "${{COMP_WORDS[1]}}:$3:$2" in
{}  esac
  ((COMP_CWORD > 1)) || words='{} help completions --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _sgfkit sgfkit
)sh",
                     cases, fmt::join(names, " "));
}

std::string zsh_completion(Definitions commands) {
  std::string names;
  std::string cases;
  for (const Definition& command : commands) {
    names += fmt::format("\n    '{}:{}'", command.name, plain(command.summary));
    cases += fmt::format("  {}) _arguments", command.name);
    for_each_flag(command, [&](std::string_view flag, const Option& option) {
      const std::string action = !option.choices.empty() ? fmt::format("({})", fmt::join(option.choices, " "))
                                 : option.takes_path()   ? "_files"
                                                         : " ";
      cases += fmt::format(" \\\n    '{}[{}]{}'", flag, plain(option.help),
                           option.value_name.empty() ? "" : ":value:" + action);
    });
    cases += " \\\n    '*:input:_files' ;;\n";
  }
  return fmt::format(
      "#compdef sgfkit\n_sgfkit() {{\nif ((CURRENT == 2)); then\n  local -a names=({})\n  _describe command "
      "names\n  "
      "return\nfi\n"
      "shift words\n((CURRENT--))\ncase $words[1] in\n{}esac\n}}\n"
      "if [[ $funcstack[1] == _sgfkit ]]; then _sgfkit; else compdef _sgfkit sgfkit; fi\n",
      names, cases);
}

std::string fish_completion(Definitions commands) {
  std::string text;
  for (const Definition& command : commands) {
    text += fmt::format("complete -c sgfkit -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                        plain(command.summary));
    for_each_flag(command, [&](std::string_view flag, const Option& option) {
      const std::string value = option.value_name.empty() ? ""
                                : option.takes_path()
                                    ? " -r"
                                    : fmt::format(" -x -a '{}'", fmt::join(option.choices, " "));
      text += fmt::format("complete -c sgfkit -n '__fish_seen_subcommand_from {}' -{} {}{} -d '{}'\n",
                          command.name, flag.size() == 2 ? 's' : 'l', flag.substr(flag.size() == 2 ? 1 : 2),
                          value, plain(option.help));
    });
  }
  return text;
}

std::string powershell_completion(Definitions commands) {
  const auto [names, table] = list_words(commands, "    '{} {}' = '{}'\n", "    '{}' = '{}'\n");
  return fmt::format(R"ps(Register-ArgumentCompleter -Native -CommandName sgfkit, sgfkit.exe -ScriptBlock {{
  param($typed, $line, $cursor)
  $table = @{{
{}  }}
  $words = @($line.CommandElements | Where-Object {{ $_.Extent.EndOffset -lt $cursor }} | ForEach-Object {{ "$_" }})
  $offered = if ($words.Count -lt 2) {{ '{} help completions' }}
    elseif ($typed -like '-*') {{ $table[$words[1]] }}
    else {{ $table["$($words[1]) $($words[-1])"] }}
  -split "$offered" | Where-Object {{ $_.StartsWith($typed) }}
}}
)ps",
                     table, fmt::join(names, " "));
}

}  // namespace sgfkit::tools
