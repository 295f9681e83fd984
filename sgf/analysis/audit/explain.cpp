#include "sgf/analysis/audit/explain.h"

#include <algorithm>

namespace sgfkit::sgf {
namespace {

using go::Amount;
using Kind = Explanation::Kind;

go::RuleSet other_counting(const Record& record) {
  return go::parse_rules(record.game.rules().counting == go::Counting::Area ? "japanese" : "chinese").value();
}

Amount margin_by_other_counting(const Record& record, const Scoring& scoring) {
  go::Game game = record.game;
  game.set_rules(other_counting(record).rules);
  if (scoring.dead_from == DeadSource::Auto)
    return go::judge_ending(game, record.to_move, scoring.terms).score.margin();
  return go::count(game, scoring.ending.dead, scoring.terms).margin();
}

// Whether one axis of the rules, turned, would give the recorded margin.
std::optional<Explanation> turn_axis(const Record& record, const Scoring& scoring, bool go::Rules::*axis) {
  // Where moves were added, only the number of groups is what it was at the end.
  if (!scoring.ending.added.empty() && axis != &go::Rules::group_tax) return std::nullopt;
  go::RuleSet other = record.info.rules;
  other.rules.*axis = !(other.rules.*axis);
  if (axis == &go::Rules::seki_points) other.rules.false_eye_points = other.rules.seki_points;
  go::Game game = record.game;
  game.set_rules(other.rules);
  const Amount change = go::count(game, scoring.ending.dead, scoring.terms).margin() -
                        go::count(record.game, scoring.ending.dead, scoring.terms).margin();
  if (scoring.ending.score.margin() + change != record.info.result->margin()) return std::nullopt;
  return Explanation{.kind = Kind::Rules, .rules = other};
}

std::optional<go::RuleSet> with_compensation(go::RuleSet rules, int points, int stones) {
  rules.rules.compensation = points == 0        ? go::Compensation::None
                             : points == stones ? go::Compensation::N
                                                : go::Compensation::NMinusOne;
  return rules.rules.counting == go::Counting::Area ? std::optional(rules) : std::nullopt;
}

// On a server, dead stones that nobody clicks count as alive, and spoil the territory that they lie in.
std::optional<go::Point> overlooked_chain(const Record& record, const Scoring& scoring, Amount recorded) {
  if (scoring.dead_from != DeadSource::Auto || !scoring.ending.added.empty()) return std::nullopt;
  for (const go::Point stone : scoring.ending.dead) {
    const std::vector<go::Point> chain = record.game.board().chain(stone);
    if (stone != std::ranges::min(chain)) continue;
    std::vector<go::Point> others = scoring.ending.dead;
    std::erase_if(others, [&](go::Point each) { return std::ranges::count(chain, each) > 0; });
    if (go::count(record.game, others, scoring.terms).margin() == recorded) return stone;
  }
  return std::nullopt;
}

}  // namespace

bool Explanation::beats(const Scoring& scoring) const {
  if (kind == Kind::Swapped && scoring.has_other_winner && !scoring.may_have_missed_record()) return true;
  const double share_of_records = kind == Kind::Swapped || kind == Kind::Stones ? 0.0015 : 0.004;
  return scoring.odds_of_record < share_of_records * scoring.ending.confidence;
}

bool is_usual_komi(Amount komi) {
  constexpr std::array kHundredths{0, 50, 450, 500, 550, 600, 650, 700, 750, 800};
  return std::ranges::count(kHundredths, komi.hundredths()) > 0;
}

std::optional<Amount> implied_komi(const Record& record, const Scoring& scoring) {
  const std::optional<Amount> recorded = record.info.result ? record.info.result->margin() : std::nullopt;
  if (!recorded || scoring.status != Scoring::Status::Counted) return std::nullopt;
  return scoring.terms.komi + scoring.ending.score.margin() - *recorded;
}

std::vector<Explanation> explain(const Record& record, const Scoring& scoring) {
  std::vector<Explanation> found;
  const std::optional<Amount> komi = implied_komi(record, scoring);
  if (!komi || scoring.agrees != false) return found;
  const Amount recorded = *record.info.result->margin();
  const Amount margin = scoring.ending.score.margin();

  if (recorded == -margin) found.push_back({Kind::Swapped});
  if (recorded * 2 == margin) found.push_back({Kind::Stones});
  if (recorded.hundredths() % 100 == 0 && (margin - recorded).abs() == Amount::from_hundredths(50))
    found.push_back({Kind::Rounded});
  if (const int stones = record.info.handicap; stones >= 2) {
    for (const int points : {0, stones - 1, stones}) {
      if (margin + Amount(scoring.ending.score.tally.white.compensation - points) != recorded) continue;
      found.push_back(
          {Kind::Compensation, Amount(points), with_compensation(record.info.rules, points, stones)});
    }
  }
  const bool parity_fits = (margin - recorded).hundredths() % 100 == 0;
  if (parity_fits && margin_by_other_counting(record, scoring) == recorded) {
    found.push_back({.kind = Kind::Counting, .rules = other_counting(record)});
  }
  if (is_usual_komi(*komi) || *komi == -scoring.terms.komi) found.push_back({Kind::Komi, *komi});
  if (const auto stone = parity_fits ? overlooked_chain(record, scoring, recorded) : std::nullopt) {
    found.push_back({.kind = Kind::Overlooked, .stone = *stone});
  }
  if (std::optional<Explanation> rules = turn_axis(record, scoring, &go::Rules::seki_points))
    found.push_back(*rules);
  return found;
}

std::vector<Explanation> explain_by_rare_rules(const Record& record, const Scoring& scoring) {
  std::vector<Explanation> found;
  if (!implied_komi(record, scoring) || scoring.agrees != false) return found;
  for (bool go::Rules::*axis : {&go::Rules::group_tax, &go::Rules::pass_stones, &go::Rules::button}) {
    if (std::optional<Explanation> rules = turn_axis(record, scoring, axis)) found.push_back(*rules);
  }
  return found;
}

}  // namespace sgfkit::sgf
