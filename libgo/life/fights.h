// Exact reading of groups that are shut in with few liberties.
#pragma once

#include <vector>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// Taking so many stones gives any group its eyes.
inline constexpr int kLivingCapture = 7;

struct Fate {
  Cell stone = kNoCell;  ///< It stands for its chain.
  bool dies = false;
};

/// What the books settle: a chain lives if it cannot be captured, as in a seki or a double ko, and dies if it
/// is captured even though it moves first, as the dead shapes and bent four in the corner are. There are no
/// ko threats, and nothing elsewhere on the board matters.
///
/// `life` has the probability that each stone lives. Only those that surely do count as a wall, and only
/// fates that it does not foresee are looked for. The board is left as it was.
std::vector<Fate> read_fights(ReadingBoard& board, const Plane<float>& life);

}  // namespace sgfkit::go
