// Turns options into moves.
#pragma once

#include <optional>
#include <vector>

#include "libgo/judge/spots.h"

namespace sgfkit::go {

/// An option that is taken, with its spot.
struct Correction {
  const Spot* spot = nullptr;
  const Option* option = nullptr;
  float odds = 0;
};

/// The likeliest options, at most one of a spot, whose changes have a given sum.
std::optional<std::vector<Correction>> likeliest_with_sum(const std::vector<Correction>& all, int sum);

/// Changes the added moves of a count, and counts again. Empty unless the margin changes as the option says.
std::optional<Counted> correct(Scene& scene, const Finishes& finishes, const Counted& counted,
                               const Correction& correction);

}  // namespace sgfkit::go
