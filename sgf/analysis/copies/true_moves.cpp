#include "sgf/analysis/copies/true_moves.h"

#include <algorithm>
#include <cmath>

#include "libgo/judge/margins.h"
#include "libgo/move_odds.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/strings.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::sgf {
namespace {

// These are fitted to professional games in which one move was shifted, or some were put in another order.
constexpr double kWeightOfShapes = 0.8;
constexpr double kWeightOfOrder = 0.3;
constexpr double kWeightOfCount = 1.3;
constexpr double kOddsOfAnyResult = 0.01;

// Beyond these log odds, a closer look changes nothing.
constexpr double kPlainFromShapes = 8;
constexpr double kPlainWithoutCount = 4;

go::Game start_of(const Fingerprint& game) {
  const go::RuleSet rules =
      go::parse_rules(game.rules).value_or(infer_rules(go::Amount::parse(game.fields[kKomi]), false));
  return game_from(game.size, game.setup, rules.rules);
}

// The logarithm of how likely a line is to be counted as recorded.
double fit_to_result(go::Game game, std::span<const go::Move> moves, const go::Terms& terms,
                     go::Amount recorded) {
  for (const go::Move move : moves) game.force(move);
  const go::Ending ending = go::judge_ending(game, opponent(moves.back().color), terms);
  return std::log(kOddsOfAnyResult + go::odds_of_margin(recorded, ending));
}

// 0 unless the two agree on a counted result and its komi, where they have them.
double compare_counts(const Fingerprint& kept, const Fingerprint& copy, std::span<const go::Move> turned) {
  const auto agreed = [&](ComparedField field) {
    const std::string& own = kept.fields[field];
    return own.empty()                                               ? copy.fields[field]
           : copy.fields[field].empty() || copy.fields[field] == own ? own
                                                                     : "";
  };
  const std::optional<Result> result = Result::parse(agreed(kResult));
  const std::optional<go::Amount> margin = result ? result->margin() : std::nullopt;
  const std::optional<go::Amount> komi = go::Amount::parse(agreed(kKomi));
  if (!margin || !komi) return 0;
  const go::Terms terms{.komi = *komi, .handicap = text::to_number(kept.fields[kHandicap]).value_or(0)};
  const go::Game start = start_of(kept);
  return fit_to_result(start, kept.moves, terms, *margin) - fit_to_result(start, turned, terms, *margin);
}

void weigh(const Fingerprint& kept, const Fingerprint& copy, const LineDifference& difference,
           bool is_thorough, MoveConflict& conflict) {
  std::vector<go::Move> turned = copy.moves;
  for (go::Move& move : turned) move = difference.turned(move, copy.size);
  // Where one leaves moves out, the two have no common measure.
  const std::size_t length = std::min(kept.moves.size(), turned.size());
  const auto last = std::find_if(difference.partners.rbegin(), difference.partners.rend(),
                                 [](int number) { return number > 0; });
  if (!difference.setup.empty() ||
      (kept.moves.size() != turned.size() && last != difference.partners.rend() &&
       *last != difference.partners.rend() - last))
    return;
  const go::Board start = start_of(kept).board();
  const std::span<const go::Move> own = std::span(kept.moves).first(length);
  const std::span<const go::Move> other = std::span(turned).first(length);
  double shapes = go::log_odds(start, own) - go::log_odds(start, other);
  const auto is_other_stone = [](const MoveDifference& each) { return each.number_in_b == 0; };
  const bool has_other_stones = std::ranges::any_of(difference.moves, is_other_stone);
  const bool looks_closer = is_thorough && has_other_stones;
  if (looks_closer && std::abs(shapes) < kPlainFromShapes) shapes = go::compare_lines(start, own, other);
  shapes *= has_other_stones ? kWeightOfShapes : kWeightOfOrder;

  const bool counts =
      looks_closer && std::abs(shapes) < kPlainWithoutCount && kept.moves.size() == turned.size();
  const double count = counts ? kWeightOfCount * compare_counts(kept, copy, turned) : 0;
  conflict.probability = 1 / (1 + std::exp(-shapes - count));
  conflict.ground =
      std::abs(count) > std::abs(shapes) ? MoveConflict::Ground::Count : MoveConflict::Ground::Shapes;
}

}  // namespace

MoveConflict compare_moves(const Fingerprint& kept, const Fingerprint& copy, bool is_thorough) {
  if (std::max(kept.moves.size(), copy.moves.size()) > kMostComparedMoves) return {.differences = 1};
  LineDifference difference(MainLine(start_of(kept).board(), kept.moves),
                            MainLine(start_of(copy).board(), copy.moves));
  // That one of them goes on is no difference.
  std::vector<MoveDifference>& moves = difference.moves;
  const int last_shared = difference.partners.empty() ? 0 : std::ranges::max(difference.partners);
  std::erase_if(
      moves, [&](const MoveDifference& each) { return each.number > last_shared && (!each.a || !each.b); });
  if (moves.empty() && difference.setup.empty()) return {};

  MoveConflict conflict{difference.setup.size() + moves.size(),
                        difference.setup.empty() ? moves.front() : difference.setup.front()};
  if (kept.has_errors != copy.has_errors) {
    conflict.probability = kept.has_errors ? 0 : 1;
    conflict.ground = MoveConflict::Ground::Legal;
  } else {
    weigh(kept, copy, difference, is_thorough, conflict);
  }
  return conflict;
}

}  // namespace sgfkit::sgf
