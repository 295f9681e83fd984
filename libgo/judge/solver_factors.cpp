#include "libgo/judge/solver_factors.h"

#include <algorithm>

#include "libgo/solver/defences.h"
#include "libgo/solver/kos.h"

namespace sgfkit::go {
namespace {

// All factors are fitted to counted professional games. These are for adding a defence, and for dropping one.
constexpr float kAddIfNeeded = 5;
constexpr float kAddIfNeedless = 0.7F;
constexpr float kDropIfNeeded = 0.4F;
constexpr float kDropIfNeedless = 8;

// For the challenger's winning the last ko, from three threats fewer than its holder to three more.
constexpr std::array kKoFactors{0.6F, 0.75F, 0.95F, 1.2F, 1.55F, 2.0F, 2.5F};

static_assert(kStrategies.back().takes_ko);

// The empty point of the last ko, if the option is that the challenger wins it.
Cell ko_of(const Grid& grid, const StrategyResults& results, const DoubtfulRegion& region,
           const RegionOption& option) {
  if (!results.has_ko || option.change != region.changes.back()) return kNoCell;
  const Cell mouth = grid.cell(results.reference().added.front().move.point);
  const auto is_beside = [&](Cell cell) { return distance(grid, cell, mouth) <= 1; };
  return std::ranges::any_of(region.cells, is_beside) ? mouth : kNoCell;
}

float of_ko(ReadingBoard& board, const Plane<Flag>& dead, Cell mouth) {
  constexpr int kMostLead = kKoFactors.size() / 2;
  const int index = kMostLead + std::clamp(challengers_lead(board, dead, mouth), -kMostLead, kMostLead);
  return kKoFactors[static_cast<std::size_t>(index)];
}

}  // namespace

std::vector<float> SolverFactors::find(FinalPosition& position, const Possibilities& possible,
                                       const MarginOdds& odds, Symmetry back) {
  std::vector<float> factors;
  for (const DoubtfulRegion& region : possible.regions) {
    const StrategyResults& results = possible.results.value();
    for (const RegionOption& option : region.options) {
      float factor = 1;
      if (option.kind != RegionOption::Kind::Follow) {
        if (odds.choices[factors.size()] >= position.effort.least_odds)
          factor = of_defence(position, results, option, back);
      } else if (const Cell mouth = ko_of(position.grid, results, region, option); mouth != kNoCell) {
        factor = of_ko(position.board, results.dead, mouth);
      }
      factors.push_back(factor);
    }
  }
  return factors;
}

float SolverFactors::of_defence(FinalPosition& position, const StrategyResults& results,
                                const RegionOption& option, Symmetry back) {
  const bool adds = option.kind == RegionOption::Kind::Add;
  const auto [known, is_new] = is_needed_.try_emplace(
      {back.apply(position.grid.point(option.cell), position.grid.size()), option.kind});
  if (is_new) {
    const Effort& effort = position.effort;
    if (!solver_) solver_.emplace(effort.nodes);
    std::vector<Move> moves;
    for (const AddedMove& added : results.reference().added) moves.push_back(added.move);
    const Color defender = (option.change > 0) == adds ? Color::White : Color::Black;
    known->second = is_defence_needed(position.board, results.dead, moves,
                                      {option.cell, defender, effort.points, effort.nodes}, *solver_);
  }
  const std::optional<bool> is_needed = known->second;
  if (!is_needed) return 1;
  return *is_needed ? (adds ? kAddIfNeeded : kDropIfNeeded) : (adds ? kAddIfNeedless : kDropIfNeedless);
}

}  // namespace sgfkit::go
