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

// On a server, dead stones that nobody clicks count as alive, and spoil the territory that they lie in.
std::optional<go::Point> overlooked_chain(const sgf::Record& record, const Scoring& scoring,
                                          Amount recorded) {
  if (scoring.dead_from != "auto" || !scoring.ending.added.empty()) return std::nullopt;
  for (const go::Point stone : scoring.ending.dead) {
    const std::vector<go::Point> chain = record.game.board().chain(stone);
    if (stone != std::ranges::min(chain)) continue;
    std::vector<go::Point> others = scoring.ending.dead;
    std::erase_if(others, [&](go::Point each) { return std::ranges::count(chain, each) > 0; });
    if (go::count(record.game, others, terms_of(record)).margin() == recorded) return stone;
  }
  return std::nullopt;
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
  if (const auto stone = parity_fits ? overlooked_chain(record, scoring, recorded) : std::nullopt) {
    found.push_back({"overlooked", fmt::format("dead stones, such as {}, were counted as alive",
                                               go::name(*stone, record.info.size))});
  }
  return found;
}

}  // namespace sgfkit::tools
