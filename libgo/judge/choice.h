// From the odds to one board: the likeliest moves that give a margin, and what else may have happened.
#pragma once

#include <vector>

#include "libgo/judge/judge.h"

namespace sgfkit::go {

struct Chosen {
  BoardCount counted;
  std::vector<Doubt> doubts;
};

/// Empty if no moves on the board can be found for that lead over the first candidate.
std::optional<Chosen> choose(FinalPosition& position, const JudgeInput& input, const MarginOdds& odds,
                             int lead);

}  // namespace sgfkit::go
