// Whether stones that are taken to be dead can save themselves, by winning a capturing race or by joining
// others.
#pragma once

#include <vector>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

struct Rescue {
  Cell stone = kNoCell;   ///< Of the chain that is saved.
  Cell victim = kNoCell;  ///< Of the chain that it captures, unless it gets out without that.
};

/// The opponent moves first, and nobody has ko threats. Each question gets so many `nodes`, and stays open if
/// it needs more. The board is left as it was.
std::vector<Rescue> find_rescues(ReadingBoard& board, const Plane<Flag>& dead, int nodes);

}  // namespace sgfkit::go
