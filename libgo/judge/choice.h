// From the odds to one board: the moves that give the likeliest margin, and what else may have happened.
#pragma once

#include <vector>

#include "libgo/judge/judge.h"

namespace sgfkit::go {

struct Chosen {
  Counted counted;
  int lead = 0;         ///< Over the first candidate.
  unsigned turned = 0;  ///< As Status::dead() takes it.
  std::vector<Doubt> doubts;
};

/// The likeliest margin that moves on the board can be found for.
Chosen choose(Scene& scene, const Inquiry& inquiry, const Odds& odds);

}  // namespace sgfkit::go
