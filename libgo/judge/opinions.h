// Finishing depends on the order in which points are tried, and the net on its playouts. So a doubtful board
// is judged in several orientations, and the opinions are averaged.
#pragma once

#include <vector>

#include "libgo/finish/board_count.h"

namespace sgfkit::go {

struct Judged {
  BoardCount counted;
  std::vector<Doubt> doubts;             ///< The likeliest first.
  std::vector<LikelyMargin> odds;        ///< Of every margin, from the lowest up.
  std::vector<Amount> second_margins{};  ///< The second finisher's, if the game needs finishing.
};

/// The likeliest margin that moves on the board can be found for.
Judged judge_position(FinalPosition& position);

}  // namespace sgfkit::go
