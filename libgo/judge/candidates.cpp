#include "libgo/judge/candidates.h"

#include <algorithm>
#include <numeric>

namespace sgfkit::go {
namespace {

constexpr std::size_t kDoubtfulGroups = 3;
constexpr float kLeastOdds = 0.04F;  // of another verdict on life and death, against the likeliest

// The probability of turning some verdicts, against that of the likeliest.
float odds_of(const Status& status, unsigned turned) {
  float odds = 1;
  for (const Status::Group& group : status.groups) {
    if ((turned & 1U) != 0) odds *= group.doubt() / (1 - group.doubt());
    turned >>= 1U;
  }
  return odds;
}

// The ways to turn the verdicts on some groups, the likeliest first.
std::vector<unsigned> verdicts(const Scene& scene, std::size_t groups, float least_odds) {
  std::vector<unsigned> order(scene.is_far_from_over ? 1
                                                     : 1U << std::min(groups, scene.status.groups.size()));
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](unsigned turned) { return odds_of(scene.status, turned) < least_odds; });
  std::ranges::stable_sort(order, std::greater(),
                           [&](unsigned turned) { return odds_of(scene.status, turned); });
  return order;
}

Counted count_quickly(Scene& scene, unsigned turned) {
  const Plane<Flag> dead = scene.status.dead(scene.grid, turned);
  return scene.needs_finishing() ? finish_quickly(scene, dead) : count_standing(scene, dead);
}

// Gives each point without a living stone to its likely owner, whatever the borders.
void estimate_territory(const Scene& scene, Score& score) {
  for (const Color player : kPlayers) {
    score.tally[player].territory.clear();
    for (const Cell cell : scene.grid.cells()) {
      const Point point = scene.grid.point(cell);
      const bool vacant = scene.board.is_empty(cell) || std::ranges::binary_search(score.dead, point);
      const float lead = scene.status.odds[player][cell] - scene.status.odds[opponent(player)][cell];
      if (vacant && lead > 0.3F) score.tally[player].territory.push_back(point);
    }
  }
  score.neutral.clear();
  score.seki.clear();
}

}  // namespace

std::vector<Candidate> find_candidates(Scene& scene, const Finishes* finishes) {
  float likeliest = 1;
  for (const Status::Group& group : scene.status.groups) likeliest *= 1 - group.doubt();
  std::vector<Candidate> candidates;
  const auto add = [&](Candidate candidate) {
    const auto same = std::ranges::find(candidates, candidate.margin(), &Candidate::margin);
    if (same == candidates.end()) return candidates.push_back(std::move(candidate));
    same->status_odds += candidate.status_odds;
  };
  for (const unsigned turned : verdicts(scene, kDoubtfulGroups, kLeastOdds)) {
    add({turned == 0 && finishes != nullptr ? Counted(finishes->reference()) : count_quickly(scene, turned),
         turned, odds_of(scene.status, turned) * likeliest});
  }
  if (finishes != nullptr) add({count_standing(scene, finishes->dead), 0, 0, true});
  if (scene.is_far_from_over) estimate_territory(scene, candidates.front().score);
  return candidates;
}

std::optional<Counted> explain_margin(Scene& scene, Amount margin) {
  std::vector<unsigned> order = verdicts(scene, kDoubtfulGroups + 2, kLeastOdds / 20);
  order.resize(std::min<std::size_t>(order.size(), 6));
  for (const unsigned turned : order) {
    Counted counted = count_quickly(scene, turned);
    // One quick finish is often a point off, which is no reason to change a verdict.
    const Amount tolerance(scene.needs_finishing() && turned == 0 ? 1 : 0);
    if ((counted.margin() - margin).abs() <= tolerance) return counted;
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
