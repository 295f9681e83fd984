#include "tools/cli/command_line.h"

#include <fmt/core.h>
#include <set>

#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"
#include "sgf/text/strings.h"
#include "tools/cli/manual/manual.h"
#include "tools/cli/options_parser.h"
#include "tools/flags/spelling.h"

namespace sgfkit::tools {
namespace {

const Option* find_option(const Definition& definition, std::string_view spelling) {
  for (const OptionGroup& group : definition.groups) {
    for (const Option& option : group.options) {
      if (std::ranges::count(text::split(option.names, ','), spelling) > 0) return &option;
    }
  }
  return nullptr;
}

std::size_t find_command(const Commands& commands, const std::string& word) {
  constexpr auto kOtherNames =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"count", "score"},
                                                                    {"audit", "score"},
                                                                    {"validate", "check"},
                                                                    {"verify", "check"},
                                                                    {"search", "find"},
                                                                    {"convert", "fix"},
                                                                    {"repair", "fix"},
                                                                    {"list", "info"},
                                                                    {"statistics", "stats"},
                                                                    {"merge", "dedupe"},
                                                                    {"duplicates", "dedupe"},
                                                                    {"tournament", "standings"},
                                                                    {"view", "show"}});
  std::vector<std::string> names;
  for (const std::unique_ptr<Command>& command : commands) {
    if (command->define().name == word) return names.size();
    names.emplace_back(command->define().name);
  }
  if (word.starts_with('-'))
    throw UsageError("the command comes before " + word + ", as in: sgfkit check games.zip");
  names.insert(names.end(), {"help", "completions"});
  const auto other =
      std::ranges::find(kOtherNames, word, &std::pair<std::string_view, std::string_view>::first);
  const std::string hint = classify(word) != FileKind::Other || platform::is_folder(word)
                               ? "; name one first, as in: sgfkit check " + shell_path(word)
                               : did_you_mean(other != kOtherNames.end() ? other->second : word, names);
  throw UsageError(fmt::format("\"{}\" is no command{}", word, hint));
}

[[noreturn]] void refuse_option(const Commands& commands, const Definition& definition,
                                const std::string& typed) {
  Invocation unused;
  std::vector<std::string_view> others;
  for (const Definition& other : define_all(commands, unused)) {
    if (find_option(other, typed) != nullptr) others.push_back(other.name);
  }
  std::vector<std::string> names{"--help"};
  for (const OptionGroup& group : definition.groups) {
    for (const Option& option : group.options) names.emplace_back(option.name());
  }
  std::string hint = did_you_mean(typed, names);
  if (hint.empty() && !others.empty()) hint = fmt::format("; {} has it", others.front());
  throw UsageError(fmt::format("{} has no option {}{}", definition.name, typed, hint));
}

// Says what CLI11 would say less well. Returns -h or --help if the words have one, and otherwise nothing.
std::string review_options(const Commands& commands, const Definition& definition,
                           std::vector<std::string>& words) {
  std::set<const Option*> given;
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (*word == "-h" || *word == "--help") return *word;
    if (!word->starts_with('-') || *word == "-") continue;
    const bool is_long = word->starts_with("--");
    std::string typed = word->substr(0, is_long ? word->find('=') : 2);
    const std::string rest = word->substr(typed.size());
    text::replace_all(typed, "colour", "color");
    const Option* const option = find_option(definition, typed);
    if (option == nullptr || (!is_long && find_option(definition, '-' + *word) != nullptr))
      refuse_option(commands, definition, is_long ? typed : *word);
    *word = typed + rest;
    if (option->value_name.empty()) continue;
    if (!given.insert(option).second && !option->is_list()) throw UsageError(typed + " is given twice");
    if (rest.empty() && ++word == words.end())
      throw UsageError(fmt::format("{} needs {}: {}", typed, option->value_name, option->help));
  }
  return "";
}

std::string completions(const Commands& commands, std::span<const std::string> words) {
  const std::vector<std::string> shells{"bash", "zsh", "fish", "powershell"};
  if (words.size() != 1 || words.front().starts_with('-'))
    throw UsageError("completions needs a shell: bash, zsh, fish or powershell");
  Invocation unused;
  const std::string shell = resolve_choice("completions", words.front(), shells);
  return (shell == "bash"   ? bash_completion
          : shell == "zsh"  ? zsh_completion
          : shell == "fish" ? fish_completion
                            : powershell_completion)(define_all(commands, unused));
}

// The name of the file says what is wanted in it.
void choose_format(const Definition& definition, Invocation& invocation) {
  if (invocation.json && invocation.csv) throw UsageError("choose one of --json and --csv");
  if (invocation.json || invocation.csv) return;
  const std::string name = text::lower(base_name(invocation.results));
  const std::string type = name.substr(std::min(name.rfind('.'), name.size()));
  const auto offers = [&](Format format) { return std::ranges::count(definition.formats, format) > 0; };
  invocation.csv = type == ".csv" && offers(Format::Csv);
  invocation.json = (type == ".json" || type == ".jsonl") && offers(Format::Json);
  if (invocation.csv || invocation.json ||
      !text::is_one_of(type, {".csv", ".json", ".html", ".svg", ".sgf", ".xlsx", ".png", ".pdf"}))
    return;
  const Option* const kifu = find_option(definition, "--kifu");
  const bool draws_kifu = kifu != nullptr && *std::get<bool*>(kifu->target);
  if (draws_kifu && (type == ".svg" || type == ".html")) return;
  const Option* const own = find_option(definition, "--" + type.substr(1));
  if (own != nullptr && own->value_name.empty()) return own->assign("yes");
  throw UsageError(fmt::format("--out takes what {} prints, which is no {} file{}", definition.name, type,
                               own != nullptr ? fmt::format("; {} writes one", own->name()) : ""));
}

}  // namespace

ConsoleOptions Invocation::console_options() const {
  return {json  ? Format::Json
          : csv ? Format::Csv
                : Format::Text,
          color == "always" || color == "never" ? std::optional(color == "always") : std::nullopt, quiet,
          !results.empty()};
}

Definition Invocation::define(Command& each) {
  Definition definition = each.define();
  const bool has_out = find_option(definition, "--out") != nullptr;
  const bool has_overwrite = find_option(definition, "--overwrite") != nullptr;
  for (OptionGroup& group : definition.groups) {
    for (Option& option : group.options) option.names = option.names == "--out" ? "-o,--out" : option.names;
  }
  const auto output = std::ranges::find(definition.groups, "Output", &OptionGroup::title);
  std::vector<Option>& options =
      (output != definition.groups.end() ? *output : definition.groups.front()).options;
  for (const Format offered : definition.formats)
    options.push_back(offered == Format::Json ? Option{"--json", "", "Print JSON Lines", &json}
                                              : Option{"--csv", "", "Print CSV", &csv});
  if (!has_out)
    options.push_back(
        {"-o,--out", "FILE", "Write the results to this file, and not to the screen", &results});
  if (!has_overwrite)
    options.push_back(each.files().overwrite_option("Replace that file if it exists; never an input"));
  std::ranges::move(each.inputs.options(), std::back_inserter(definition.groups));
  definition.groups.push_back(
      {"Messages",
       {{"-q,--quiet", "", "Print no summary and no progress, only results and warnings", &quiet},
        {"--color",
         "WHEN",
         "auto, always or never (default: auto, which is on a terminal, unless NO_COLOR is set)",
         &color,
         {"auto", "always", "never"}}}});
  return definition;
}

std::vector<Definition> define_all(const Commands& commands, Invocation& invocation) {
  std::vector<Definition> definitions;
  for (const std::unique_ptr<Command>& command : commands) definitions.push_back(invocation.define(*command));
  return definitions;
}

std::optional<std::string> parse_command_line(const Commands& commands, std::span<const std::string> words,
                                              Invocation& invocation) {
  const bool asks_for_help = words.empty() || text::is_one_of(words.front(), {"help", "-h", "--help", "/?"});
  if (asks_for_help &&
      (words.size() < 2 || text::is_one_of(words[1], {"help", "completions", "-h", "--help"})))
    return overview(help_width());
  if (text::is_one_of(words.front(), {"--version", "-V", "-v", "version"}))
    return "sgfkit " SGFKIT_VERSION "\n";
  if (words.front() == "completions") return completions(commands, words.subspan(1));

  Command& command = *commands[find_command(commands, words[asks_for_help ? 1 : 0])];
  const Definition definition = invocation.define(command);
  invocation.name = definition.name;
  std::vector<std::string> rest(words.begin() + 1, words.end());
  const std::string help = asks_for_help ? "--help" : review_options(commands, definition, rest);
  if (!help.empty()) return help == "-h" ? short_help(definition) : full_help(definition, help_width());

  for (const std::string& input : parse_options(definition, std::move(rest)))
    std::ranges::move(platform::expand_wildcards(input), std::back_inserter(command.inputs.paths));
  if (command.inputs.paths.empty() && definition.needs_inputs)
    throw UsageError(
        fmt::format("{} needs an INPUT, as in: {}", definition.name, definition.examples.front().command));
  if (invocation.results.empty()) invocation.results = command.take_idle_out();
  if (invocation.results == "-") invocation.results.clear();
  choose_format(definition, invocation);
  invocation.command = &command;
  return std::nullopt;
}

}  // namespace sgfkit::tools
