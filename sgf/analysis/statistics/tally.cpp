#include "sgf/analysis/statistics/tally.h"

#include <algorithm>

#include "sgf/analysis/common/indexed_facts.h"

namespace sgfkit::sgf {
namespace {

// A lone stone takes a lone stone that had just done the same to its point.
int count_ko_fights(const go::Game& game) {
  struct Exchange {
    go::Point placed;
    go::Point taken;
    bool is_fight = false;
  };
  constexpr std::size_t kRemembered = 16;
  std::array<Exchange, kRemembered> recent;
  recent.fill({go::kPass, go::kPass});
  std::size_t exchanges = 0;
  int fights = 0;
  for (std::size_t step = 0; step < game.steps(); ++step) {
    const std::span<const go::Change> changes = game.changes(step);
    if (changes.size() != 2 || game.move(step).color == go::Color::None) continue;
    const Exchange now{changes[0].point, changes[1].point};
    const auto before = std::ranges::find_if(
        recent, [&](const Exchange& each) { return each.placed == now.taken && each.taken == now.placed; });
    if (before == recent.end()) {
      recent[exchanges++ % kRemembered] = now;
    } else {
      fights += before->is_fight ? 0 : 1;
      *before = {now.placed, now.taken, true};
    }
  }
  return fights;
}

}  // namespace

GameFacts::GameFacts(const Record& record)
    : end(game_end(record.info.result)),
      advantage(record),
      moves(record.moves),
      ko_fights(record.indexed != nullptr ? record.indexed->ko_fights : count_ko_fights(record.game)),
      captures(captures_in(record)) {
  const std::optional<Result>& result = record.info.result;
  if (result) winner = result->winner;
  if (result && result->kind == Result::Kind::Points) {
    margin_class = static_cast<std::int8_t>(
        std::ranges::count_if(kMarginClasses, [&](int last) { return result->points > go::Amount(last); }));
  }
}

void GameFacts::add_evaluations(const go::Game& game, const Evaluations& evaluations) {
  for (std::size_t step = 0, number = 1; step < game.steps() && number < evaluations.size(); ++step) {
    const go::Color color = game.move(step).color;
    if (color == go::Color::None) continue;
    if (is_judged(evaluations, number)) {
      ++judged_moves[color];
      points_lost[color] = points_lost[color] + sgf::points_lost(evaluations, number, color);
    }
    ++number;
  }
}

void Tally::add(const GameFacts& game, go::Color side) {
  ++sums[kGames];
  if (game.winner != go::Color::None) {
    ++sums[game.winner == go::Color::Black ? kBlackWins : kWhiteWins];
    if (side != go::Color::None) ++sums[game.winner == side ? kWins : kLosses];
  }
  if (game.end == GameEnd::Draw) ++sums[kDraws];
  for (const go::Color color : go::kPlayers) {
    if (side == opponent(color)) continue;
    judged_moves += game.judged_moves[color];
    points_lost = points_lost + game.points_lost[color];
  }
  sums[kMoves] += game.moves;
  sums[kBlackCaptures] += game.captures.black;
  sums[kWhiteCaptures] += game.captures.white;
  sums[kKoFights] += game.ko_fights;
  sums[kGamesWithKo] += game.ko_fights > 0 ? 1 : 0;
  ++sums[kEndings + static_cast<std::size_t>(game.end)];
  if (game.margin_class >= 0) ++sums[kMargins + static_cast<std::size_t>(game.margin_class)];
  ++sums[kLengths + static_cast<std::size_t>(std::ranges::lower_bound(kLengthClasses, game.moves) -
                                             kLengthClasses.begin())];
}

void Tally::merge(const Tally& other) {
  for (std::size_t sum = 0; sum < kSums; ++sum) sums[sum] += other[sum];
  judged_moves += other.judged_moves;
  points_lost = points_lost + other.points_lost;
}

}  // namespace sgfkit::sgf
