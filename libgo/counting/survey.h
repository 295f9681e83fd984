// Who surrounds what, once the dead stones are known.
#pragma once

#include <span>

#include "libgo/grid.h"

namespace sgfkit::go {

struct Survey {
  /// `dead` must mark whole chains.
  Survey(const Grid& board_grid, const Plane<Color>& all_stones, const Plane<Flag>& dead);

  const Grid& grid;
  Plane<Color> stones;  ///< Living and dead.
  Plane<Color> living;  ///< None under dead stones.

  /// The only player whose living stones reach a cell, or None. This is the plain flood fill.
  Plane<Color> owner;

  /// Who holds a gap between their stones so firmly that the opponent cannot push through, or None.
  Plane<Color> gate;

  /// Like `owner`, but gates stop the opponent: eye space that is all but closed belongs to its group.
  Plane<Color> claim;
};

/// The chains on some points. Points without a stone are ignored.
Plane<Flag> whole_chains(const Grid& grid, const Board& board, std::span<const Point> points);

/// The only player whose stones in `living` reach each cell, or None.
Plane<Color> flood_owners(const Grid& grid, const Plane<Color>& living);

}  // namespace sgfkit::go
