// Turns what the solver reads into factors for the odds that the judge gives.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "libgo/judge/judge.h"
#include "libgo/solver/solver.h"
#include "libgo/symmetry.h"

namespace sgfkit::go {

/// For one game. It asks about each defence once, in whichever orientation that comes up first.
class SolverFactors {
 public:
  /// One for each option of each region. `back` turns the position as the game has it.
  std::vector<float> find(FinalPosition& position, const Possibilities& possible, const MarginOdds& odds,
                          Symmetry back);

 private:
  float of_defence(FinalPosition& position, const StrategyResults& results, const RegionOption& option,
                   Symmetry back);

  std::map<std::pair<Point, RegionOption::Kind>, std::optional<bool>> is_needed_;
  std::optional<Solver> solver_;
};

}  // namespace sgfkit::go
