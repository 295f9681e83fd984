#include "sgf/analysis/copies/copy_finder.h"

#include <fmt/format.h>
#include "sgf/collection/stream.h"
#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/shards/shard_lines.h"
#include "sgf/render/statistics.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/engine_flags.h"
#include "tools/commands/common/group_flags.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

class StatsCommand final : public Command {
 public:
  Definition define() override {
    return {
        "stats",
        "Totals, win rates, margins, lengths and ratings, for all games or by group",
        {{"sgfkit stats games.zip", "Show the totals and distributions"},
         {"sgfkit stats --by komi --handicap 0 --unique games/", "See which komi is fair"},
         {"sgfkit stats --by player --sort rating --top 20 games/", "Rate the players"},
         {"sgfkit stats --by player,color --player Ada --versus Tomas games/",
          "Compare two players head to head"},
         {"sgfkit stats --as Ada --by month games/", "See how one player has done"},
         {"sgfkit stats --merge shard-*.json", "Join what the shards printed with --json"}},
        {{"Options",
          {keys_.option(),
           inputs.filters.side_option(),
           {"--sort", "ORDER", "key, games, win-rate, length or rating", &order_, choices(kGroupOrderNames)},
           {"--top", "N", "Only the first N groups", &layout_.top},
           {"--anchor", "NAME[=ELO]", "With --by player: rate relative to this player", &anchor_},
           {"--unique", "", "Count each duplicated game once", &unique_},
           {"--merge", "", "The inputs are what stats --json printed for each shard", &merge_}}},
         engine_.options()}};
  }

  Exit run(Sink& out) override {
    layout_.shard = inputs.shard;
    layout_.selection = inputs.describe_selection();
    if (!layout_.shard.empty() && (unique_ || layout_.top > 0))
      throw UsageError("shards with --unique or --top could not be merged");
    layout_.order = find_named<GroupOrder>(kGroupOrderNames, order_);
    if (merge_ && (unique_ || !layout_.shard.empty() || inputs.filters.is_given()))
      throw UsageError(
          "--merge only adds up; give filters, --aliases and --shard to the shards, and none can be "
          "--unique");
    grouping_ = keys_.parse(inputs.filter().options(), out);
    if (!keys_.is_given() && !merge_ && !order_.empty()) out.warn_unused("--sort", "without --by");
    if (!keys_.is_given() && !merge_ && layout_.top > 0) out.warn_unused("--top", "without --by");
    if (merge_ && !layout_.selection.empty()) out.warn_unused(layout_.selection, "with --merge");
    if (merge_ && engine_.is_given())
      throw UsageError("--merge only adds up; give --engine or --journal to the shards");
    grouping_.has_evaluations = engine_.is_given();
    engine_.start(out);
    Statistics statistics = merge_ ? merge_shards(out) : Statistics();
    const RunSummary run = merge_    ? RunSummary()
                           : unique_ ? gather_unique(statistics, out)
                                     : gather(statistics, out);
    // An index is dealt out by blocks, so its shards do not fit those of the records.
    if (run.used_index) layout_.selection += layout_.selection.empty() ? "(index)" : " (index)";
    append_statistics(statistics, grouping_, rate(statistics, out), layout_, out);
    if (!merge_) out.note(run.describe() + engine_.describe() + '\n');
    return run.exit(engine_.has_failed());
  }

 private:
  Ratings rate(const Statistics& statistics, Sink& out) const {
    if (!grouping_.is_by_player()) {
      if (!anchor_.empty()) out.warn_unused("--anchor", "without --by player");
      if (layout_.order == GroupOrder::Rating) out.warn_unused("--sort rating", "without --by player");
    }
    if (!grouping_.is_by_player() || !layout_.shard.empty()) return {};
    const std::optional<Anchor> anchor = parse_anchor(anchor_);
    if (anchor && statistics.head_to_head.scores_of(anchor->name).empty()) throw unrated_anchor(*anchor);
    return fit_ratings(statistics.head_to_head, anchor);
  }

  Statistics merge_shards(Sink& out) {
    ShardMerger merger;
    for (const std::string& path : inputs.paths)
      merger.add_file(path,
                      read_bytes(path == "-" ? "/dev/stdin" : path, std::numeric_limits<std::size_t>::max()));
    Remarks remarks;
    Statistics all = merger.finish(remarks);
    for (const std::string& remark : remarks) out.warn_about(remark);
    if (keys_.is_given() && !grouping_.has_same_keys(merger.grouping()))
      throw UsageError("--by: the shards are grouped by other keys");
    grouping_ = merger.grouping();
    return all;
  }

  GameSample sample_of(const Record& record, Sink& out) {
    GameSample sample(record, grouping_, inputs.filter());
    if (grouping_.has_evaluations) sample.facts.add_evaluations(record.game, engine_.evaluate(record, out));
    return sample;
  }

  RunOptions run_options() const {
    if (grouping_.has_evaluations) return {.slow = true};
    IndexNeeds use = index_needs(grouping_);
    use.has_copy_details = unique_;
    if (grouping_.is_by_player()) use.steps = Advantage::kStepsNeeded;
    if (unique_) use.steps = IndexNeeds::kAllSteps;
    return {.index = use};
  }

  RunSummary gather(Statistics& all, Sink& out) {
    const auto add = [&](const Record& record, Statistics& part, Sink& batch) {
      if (record.playable) part.add(sample_of(record, batch), grouping_);
    };
    return read(Work<Statistics>{add, [&](const Statistics& part) { all.merge(part); }}, out, run_options());
  }

  // Which copy counts is known only at the end, so every game's facts wait until then.
  RunSummary gather_unique(Statistics& all, Sink& out) {
    CopyFinder finder(std::make_unique<TemporarySpool>());
    std::deque<GameSample> games;
    const auto make = [&](const Record& record) {
      return std::pair(PackedFingerprint(record, inputs.aliases()), sample_of(record, out));
    };
    const auto take = [&](std::pair<PackedFingerprint, GameSample> game) {
      finder.add(game.first);
      games.push_back(std::move(game.second));
    };
    RunSummary run = collect(make, take, out, run_options());
    for (std::size_t number = 0; const bool is_surplus : finder.find_surplus()) {
      if (!is_surplus) all.add(games[number], grouping_);
      ++number;
    }
    return run;
  }

  EngineFlags engine_;
  Grouping grouping_;
  StatisticsLayout layout_;
  GroupFlags keys_;
  std::string order_;
  std::string anchor_;
  bool unique_ = false;
  bool merge_ = false;
};

}  // namespace

std::unique_ptr<Command> make_stats() { return std::make_unique<StatsCommand>(); }

}  // namespace sgfkit::tools
