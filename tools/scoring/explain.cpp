#include "tools/scoring/explain.h"

#include <fmt/core.h>

#include <algorithm>

namespace sgfkit::tools {
namespace {

using go::Amount;

bool is_usual_komi(Amount komi) {
  constexpr std::array kHundredths{0, 50, 450, 500, 550, 600, 650, 700, 750, 800};
  return std::ranges::count(kHundredths, komi.hundredths()) > 0;
}

Amount margin_by_other_counting(const sgf::Record& record, const Scoring& scoring) {
  const bool by_area = record.game.rules().counting == go::Counting::Area;
  go::Game game = record.game;
  game.set_rules(go::parse_rules(by_area ? "japanese" : "chinese").value().rules);
  if (scoring.dead_from == "auto")
    return go::judge_ending(game, record.to_move, terms_of(record)).score.margin();
  return go::count(game, scoring.ending.dead, terms_of(record)).margin();
}

}  // namespace

std::optional<Amount> implied_komi(const sgf::Record& record, const Scoring& scoring) {
  const std::optional<Amount> recorded = record.info.result ? record.info.result->margin() : std::nullopt;
  if (!recorded || scoring.status != Scoring::Status::Counted) return std::nullopt;
  return terms_of(record).komi + scoring.ending.score.margin() - *recorded;
}

std::vector<Explanation> explain(const sgf::Record& record, const Scoring& scoring) {
  std::vector<Explanation> found;
  const std::optional<Amount> komi = implied_komi(record, scoring);
  if (!komi || scoring.agrees != false) return found;
  const Amount recorded = *record.info.result->margin();
  const Amount margin = scoring.ending.score.margin();
  const bool by_area = record.game.rules().counting == go::Counting::Area;

  if (recorded == -margin) found.push_back({"swapped", "the colours are swapped"});
  if (recorded * 2 == margin) found.push_back({"stones", "the margin is in stones"});
  if (const int stones = record.info.handicap; stones >= 2) {
    for (const int points : {0, stones - 1, stones}) {
      if (margin + Amount(scoring.ending.score.tally.white.compensation - points) != recorded) continue;
      found.push_back({"compensation", fmt::format("White got {} for the handicap", points)});
    }
  }
  const bool parity_fits = (margin - recorded).hundredths() % 100 == 0;
  if (parity_fits && margin_by_other_counting(record, scoring) == recorded) {
    found.push_back({"counting", by_area ? "it was counted by territory" : "it was counted by area"});
  }
  if (is_usual_komi(*komi) || *komi == -terms_of(record).komi)
    found.push_back({"komi", "komi was " + komi->to_string()});
  return found;
}

}  // namespace sgfkit::tools
