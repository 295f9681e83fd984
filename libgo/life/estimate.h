// Who is ahead in a game that is not over, from one look by the net.
#pragma once

#include "sgfkit/go/score.h"

namespace sgfkit::go {

struct Estimate {
  double lead = 0;       ///< Black's, with komi.
  double undecided = 0;  ///< How many points are still anybody's.
};

/// Every stone must have a liberty. Takes a few milliseconds.
Estimate estimate(const Game& game, const Terms& terms);

}  // namespace sgfkit::go
