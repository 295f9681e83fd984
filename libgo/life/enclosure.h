// Exact reading of groups that are shut in with one small eye space.
#pragma once

#include <vector>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

struct Enclosure {
  Color defender = Color::None;
  std::vector<Cell> cells;  ///< The group's stones and its eye space.
};

/// The groups with an attacking stone inside that are captured even if they move first and nobody has a ko
/// threat: the dead shapes, and bent four in the corner. Only stones marked `safe` count as a wall around
/// them. The board is left as it was.
std::vector<Enclosure> find_dead_enclosures(ReadingBoard& board, const Plane<Flag>& safe);

}  // namespace sgfkit::go
