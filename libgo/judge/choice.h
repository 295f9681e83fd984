// From the odds to one board: the moves that give the likeliest margin, and what else may have happened.
#pragma once

#include <vector>

#include "libgo/judge/judge.h"

namespace sgfkit::go {

struct Chosen {
  BoardCount counted;
  int lead = 0;          ///< Over the first candidate.
  unsigned flipped = 0;  ///< As LifeStatus::dead() takes it.
  std::vector<Doubt> doubts;
};

/// The likeliest margin that moves on the board can be found for.
Chosen choose(FinalPosition& position, const JudgeInput& input, const MarginOdds& odds);

}  // namespace sgfkit::go
