#include "tools/commands/common/inputs.h"

#include <fmt/core.h>

#include "sgf/platform/files.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

constexpr int kMostThreads = 1024;
constexpr std::size_t kMostGameBytes = std::size_t{1} << 30U;  // decoded, it must fit a tree's 32-bit offsets

// Each option but --aliases with its value, a space before each.
std::string describe_options(const std::vector<GivenOption>& options) {
  std::string text;
  for (const auto& [option, value] : options)
    if (option != "--aliases") text += fmt::format(" {} {}", option, value);
  return text;
}

}  // namespace

std::vector<OptionGroup> Inputs::options() {
  return {
      filters.options(),
      {"Reading",
       {
           {"-j,--jobs", "N", "Threads (default: one for each core)", &threads_},
           {"--game", "N", "Take only this game of each file, from 1", &game},
           {"--shard", "K/N", "Take only share K of N, from 1", &shard},
           {"--rules", "RULES", "Use these rules, whatever the record says", &rules_},
           {"--komi", "POINTS", "Use this komi, whatever the record says; 3.75 is in stones", &komi_},
           {"--encoding", "NAME", "Read text in this encoding, such as GBK, Big5, CP932 or CP949", &encoding},
           {"--trust-index", "", "Take an index as it is, without a look at its records", &trusts_index},
           {"--max-bytes", "N", "Largest game (default: 67108864)", &limits_.game_bytes},
           {"--max-nodes", "N", "Most nodes in a game (default: 1000000)", &limits_.tree.nodes},
           {"--max-depth", "N", "Deepest nesting of variations (default: 100000)", &limits_.tree.depth},
           {"--max-archive-depth", "N", "Deepest nesting of archives (default: 8)", &limits_.archive_depth},
       }}};
}

ReadOptions Inputs::read_options() const {
  if (limits_.game_bytes > kMostGameBytes)
    throw UsageError(fmt::format("--max-bytes: at most {}", kMostGameBytes));
  ReadOptions options = parse_reading(rules_, komi_, encoding);
  options.limits = limits_;
  return options;
}

PipelineOptions Inputs::pipeline_options() const {
  if (threads_ > kMostThreads) throw UsageError(fmt::format("--jobs: at most {}", kMostThreads));
  PipelineOptions options{.read = read_options(), .threads = threads_, .texts = &texts};
  if (!shard.empty()) {
    const std::vector<std::string_view> parts = text::split(shard, '/');
    const auto number = text::to_number<std::size_t>(parts.front()).value_or(0);
    const auto count = text::to_number<std::size_t>(parts.back()).value_or(0);
    if (parts.size() != 2 || number < 1 || number > count)
      throw UsageError("--shard: \"" + shard + "\" is not a share such as 2/8");
    options.shard = {number - 1, count};
  }
  return options;
}

bool Inputs::is_only_game(const Record& record) const {
  return paths.size() == 1 && paths.front() == record.file() &&
         (game > 0 || (record.frame.number == 1 && record.frame.is_last));
}

void Inputs::refuse_shards(std::string_view what) const {
  if (!shard.empty()) throw UsageError(fmt::format("{} needs every game, so it cannot be sharded", what));
}

std::vector<GivenOption> Inputs::selection() {
  std::vector<GivenOption> all = filters.given();
  all.insert(all.end(), {{"--game", game > 0 ? std::to_string(game) : ""},
                         {"--rules", rules_},
                         {"--komi", komi_},
                         {"--encoding", encoding}});
  std::erase_if(all, [](const GivenOption& option) { return option.value.empty(); });
  return all;
}

std::string Inputs::describe_selection() { return std::string(text::trim(describe_options(selection()))); }

std::string Inputs::describe_reading() const {
  const Limits usual;
  const auto unusual = [](std::size_t limit, std::size_t default_limit) {
    return limit == default_limit ? "" : std::to_string(limit);
  };
  std::string text;
  for (const auto& [option, value] : std::initializer_list<GivenOption>{
           {"--rules", rules_},
           {"--komi", komi_},
           {"--encoding", encoding},
           {"--max-bytes", unusual(limits_.game_bytes, usual.game_bytes)},
           {"--max-nodes", unusual(limits_.tree.nodes, usual.tree.nodes)},
           {"--max-depth", unusual(limits_.tree.depth, usual.tree.depth)},
           {"--max-archive-depth", unusual(limits_.archive_depth, usual.archive_depth)}})
    text += value.empty() ? "" : fmt::format(" {} {}", option, value);
  return std::string(text::trim(text));
}

std::string Inputs::describe_choice() {
  const std::string chosen_game = game > 0 ? fmt::format("--game {}", game) : "";
  return std::string(text::trim(chosen_game + describe_options(filters.given())));
}

std::string Inputs::shell_arguments() {
  std::string text;
  for (const std::string& input : paths) text.append(" ").append(shell_path(input));
  for (const auto& [option, value] : selection())
    text += fmt::format(" {}{}{}", option, value.starts_with('-') ? '=' : ' ', shell_word(value));
  return std::string(text::trim(text));
}

const Filter& Inputs::filter() {
  if (!filter_) filter_ = filters.parse();
  return *filter_;
}

bool Inputs::can_read_twice() const {
  return std::ranges::none_of(paths, [](const std::string& input) {
    const std::optional<platform::FileStatus> status = platform::status_of(input);
    return input == "-" || (status && status->type == platform::FileType::Other);
  });
}

}  // namespace sgfkit::tools
