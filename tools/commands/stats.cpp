#include "tools/commands/commands.h"
#include "tools/dedupe/copy_finder.h"
#include "tools/run/reading.h"
#include "tools/stats/presentation.h"

namespace sgfkit::tools {
namespace {

class Stats final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"stats",
         "Totals, win rates, margins, lengths and ratings, for all games or by group",
         {{"sgfkit stats games.zip", "Show the totals and distributions"},
          {"sgfkit stats --by komi --handicap 0 --unique games/", "See which komi is fair"},
          {"sgfkit stats --by player --sort rating --top 20 games/", "Rate the players"},
          {"sgfkit stats --by player,color --player Ada --versus Tomas games/",
           "Compare two players head to head"},
          {"sgfkit stats --merge shard-*.json", "Join what the shards printed with --json"}},
         {{"Options",
           {{"--by", "KEYS",
             "Group by one or two of: year, decade, komi, handicap, rank, rank-difference, rules, size, "
             "event, opening, player, opponent, color",
             &keys_, key_names()},
            {"--sort",
             "ORDER",
             "key, games, win-rate, length or rating",
             &layout_.sort,
             {"key", "games", "win-rate", "length", "rating"}},
            {"--top", "N", "Only the first N groups", &layout_.top},
            {"--anchor", "NAME[=ELO]", "With --by player: rate relative to this player", &layout_.anchor},
            {"--unique", "", "Count each duplicated game once", &unique_},
            {"--merge", "", "The inputs are what stats --json printed for each shard", &merge_},
            format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    layout_.format = format_.get();
    layout_.shard = reading_.shard();
    layout_.selection = reading_.describe_selection();
    if (!layout_.shard.empty() && (unique_ || layout_.top > 0))
      throw UsageError("shards with --unique or --top could not be merged");
    reading_.filter().prepare();
    if (merge_ && (unique_ || !layout_.shard.empty() || reading_.filter().is_set()))
      throw UsageError(
          "--merge only adds up; give filters, --aliases and --shard to the shards, and none can be "
          "--unique");
    grouping_ = Grouping(keys_);
    const Statistics statistics = merge_    ? merge_files(reading_.inputs(), grouping_)
                                  : unique_ ? gather_unique()
                                            : gather();
    if (merge_ && !keys_.empty() && keys_ != grouping_.keys())
      throw UsageError("--by: the shards are grouped by other keys");
    if (grouping_.keys() != std::vector<std::string>{"player"}) {
      if (!layout_.anchor.empty()) tell_ignored("--anchor", "without --by player");
      if (layout_.sort == "rating") tell_ignored("--sort rating", "without --by player");
    }
    print(present(statistics, grouping_, layout_));
    if (!merge_) tell(reading_.summary() + '\n');
    return reading_.exit(false);
  }

 private:
  Statistics gather() {
    Statistics all;
    const auto add = [&](const sgf::Record& record, Statistics& part, std::string& /*out*/) {
      if (record.playable) part.add({record, grouping_, reading_.filter()}, grouping_);
    };
    reading_.run(Work<Statistics>{add, [&](const Statistics& part) { all.merge(part); }});
    return all;
  }

  // Which copy counts is known only at the end, so every game's facts wait until then.
  Statistics gather_unique() {
    using Part = std::vector<std::pair<Submission, Observation>>;
    CopyFinder finder;
    std::deque<Observation> games;
    const auto add = [&](const sgf::Record& record, Part& part, std::string& /*out*/) {
      if (record.playable)
        part.emplace_back(Submission(record, reading_.filter()),
                          Observation(record, grouping_, reading_.filter()));
    };
    reading_.run(Work<Part>{add, [&](Part& part) {
                              for (auto& [submission, observation] : part) {
                                finder.add(submission);
                                games.push_back(std::move(observation));
                              }
                            }});
    Statistics all;
    for (std::size_t number = 0; const bool is_surplus : finder.find_surplus()) {
      if (!is_surplus) all.add(games[number], grouping_);
      ++number;
    }
    return all;
  }

  Reading reading_;
  FormatOption format_;
  Grouping grouping_;
  Layout layout_;
  std::vector<std::string> keys_;
  bool unique_ = false;
  bool merge_ = false;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<Stats>(); }

}  // namespace sgfkit::tools
