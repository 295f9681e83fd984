#include <cmath>

#include "sgf/text/strings.h"
#include "sgf/tournament/reports/match_report.h"
#include "tools/commands/commands.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

SequentialTest parse_test(const std::string& text) {
  constexpr double kLargestElo = 2000;
  std::vector<double> numbers;
  for (const std::string_view part : text::split(text, ','))
    numbers.push_back(to_real(text::trim(part)).value_or(NAN));
  if (numbers.size() == 2) numbers.insert(numbers.end(), {SequentialTest().alpha, SequentialTest().beta});
  const auto is_error = [](double chance) { return chance > 0 && chance < 0.5; };
  if (numbers.size() == 4 && -kLargestElo < numbers[0] && numbers[0] < numbers[1] &&
      numbers[1] < kLargestElo && is_error(numbers[2]) && is_error(numbers[3]))
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
  throw UsageError("--sprt: \"" + text +
                   "\" is not two rising Elo differences such as 0,35, with or without two chances of error "
                   "such as 0.05,0.1");
}

class MatchCommand final : public Command {
 public:
  Definition define() override {
    return {
        "match",
        "Compare engines by their games: Elo difference, likelihood of superiority, and a sequential test",
        {{"sgfkit match games/", "Show each pair's results by colour, and the difference in strength"},
         {"sgfkit match --sprt 0,35 games/", "Say whether the first engine is better yet"}},
        {{"Options",
          {{"--sprt", "ELO0,ELO1[,ALPHA,BETA]", "Test ELO1 against ELO0 (default errors: 0.05)", &sprt_},
           {"--first", "NAME", "Give this player's side (default: Black in a pair's first game)",
            &options_.first},
           {"--repeats", "", "Count a repeated game each time", &repeats_},
           {"--distinct", "", "Count it only once, even with --repeats (default)", &distinct_}}}}};
  }

  Exit run(Sink& out) override {
    const std::optional<SequentialTest> test =
        sprt_.empty() ? std::nullopt : std::optional(parse_test(sprt_));
    inputs.refuse_shards("a match");
    options_.aliases = inputs.aliases();
    options_.counts_repeats = repeats_ && !distinct_;
    std::vector<MatchGame> all;
    const RunSummary run =
        collect([](const Record& record) { return MatchGame(record); },
                [&](MatchGame game) { all.push_back(std::move(game)); }, out, {.slow = true});
    const EngineMatch match(std::move(all), options_);
    if (!options_.first.empty() && std::ranges::none_of(match.pairs, [&](const MatchPair& pair) {
          return options_.is_first(pair.first);
        }))
      throw UsageError("--first: no player's name holds \"" + options_.first + '"');

    append_match(match, test, out);
    out.explain(describe_findings(match));
    if (std::ranges::any_of(match.pairs, [](const MatchPair& pair) { return pair.repeats > 0; }))
      out.note(options_.counts_repeats ? "Repeated games count, so the figures look surer than they are\n"
                                       : "A repeated game counts once; --repeats counts it each time\n");
    out.note(run.describe() + '\n');
    return run.exit(match.has_faults());
  }

 private:
  MatchOptions options_;
  std::string sprt_;
  bool repeats_ = false;
  bool distinct_ = false;
};

}  // namespace

std::unique_ptr<Command> make_match() { return std::make_unique<MatchCommand>(); }

}  // namespace sgfkit::tools
