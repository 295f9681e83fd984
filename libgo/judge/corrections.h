// Turns options into moves.
#pragma once

#include <optional>
#include <vector>

#include "libgo/judge/regions.h"

namespace sgfkit::go {

/// An option that is taken, with its region.
struct Correction {
  const DoubtfulRegion* region = nullptr;
  const RegionOption* option = nullptr;
  float odds = 0;
};

/// The likeliest options, at most one of a region, whose changes have a given sum.
std::optional<std::vector<Correction>> likeliest_with_sum(const std::vector<Correction>& all, int sum);

/// Changes the added moves of a count, and counts again. Empty unless the margin changes as the option says.
std::optional<BoardCount> correct(FinalPosition& position, const StrategyResults& results,
                                  const BoardCount& counted, const Correction& correction);

}  // namespace sgfkit::go
