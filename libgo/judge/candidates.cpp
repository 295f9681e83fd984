#include "libgo/judge/candidates.h"

#include <algorithm>
#include <numeric>

namespace sgfkit::go {
namespace {

constexpr std::size_t kDoubtfulGroups = 3;
constexpr float kLeastOdds = 0.04F;  // of another verdict on life and death, against the likeliest

// The probability of turning some verdicts, against that of the likeliest.
float odds_of(const LifeStatus& status, unsigned flipped) {
  float odds = 1;
  for (const LifeStatus::Group& group : status.groups) {
    if ((flipped & 1U) != 0) odds *= group.doubt() / (1 - group.doubt());
    flipped >>= 1U;
  }
  return odds;
}

// The ways to turn the verdicts on some groups, the likeliest first.
std::vector<unsigned> verdicts(const FinalPosition& position, std::size_t groups, float least_odds) {
  std::vector<unsigned> order(
      position.is_far_from_over ? 1 : 1U << std::min(groups, position.status.groups.size()));
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](unsigned flipped) { return odds_of(position.status, flipped) < least_odds; });
  std::ranges::stable_sort(order, std::greater(),
                           [&](unsigned flipped) { return odds_of(position.status, flipped); });
  return order;
}

BoardCount count_quickly(FinalPosition& position, unsigned flipped) {
  const Plane<Flag> dead = position.dead(flipped);
  return position.needs_finishing() ? finish_quickly(position, dead) : count_standing(position, dead);
}

PerColor<std::vector<Point>> likely_territory(const FinalPosition& position) {
  PerColor<std::vector<Point>> territory;
  for (const Color player : kPlayers) {
    for (const Cell cell : position.grid.cells()) {
      if (position.status.odds[player][cell] - position.status.odds[opponent(player)][cell] > 0.3F)
        territory[player].push_back(position.grid.point(cell));
    }
  }
  return territory;
}

}  // namespace

std::vector<Candidate> find_candidates(FinalPosition& position, const StrategyResults* results) {
  float likeliest = 1;
  for (const LifeStatus::Group& group : position.status.groups) likeliest *= 1 - group.doubt();
  std::vector<Candidate> candidates;
  const auto add = [&](Candidate candidate) {
    const auto same = std::ranges::find(candidates, candidate.margin(), &Candidate::margin);
    if (same == candidates.end()) return candidates.push_back(std::move(candidate));
    same->status_odds += candidate.status_odds;
  };
  for (const unsigned flipped : verdicts(position, kDoubtfulGroups, kLeastOdds)) {
    add({flipped == 0 && results != nullptr ? BoardCount(results->reference())
                                            : count_quickly(position, flipped),
         flipped, odds_of(position.status, flipped) * likeliest});
  }
  if (results != nullptr) add({count_standing(position, results->dead), 0, 0, true});
  if (position.is_far_from_over)
    give_territory(position.game.board(), likely_territory(position), candidates.front());
  return candidates;
}

std::optional<BoardCount> explain_margin(FinalPosition& position, Amount margin) {
  std::vector<unsigned> order = verdicts(position, kDoubtfulGroups + 2, kLeastOdds / 20);
  order.resize(std::min<std::size_t>(order.size(), 6));
  for (const unsigned flipped : order) {
    BoardCount counted = count_quickly(position, flipped);
    // One quick finish is often a point off, which is no reason to change a verdict.
    const Amount tolerance(position.needs_finishing() && flipped == 0 ? 1 : 0);
    if ((counted.margin() - margin).abs() <= tolerance) return counted;
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
