#pragma once

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// Benson's proof of life: the stones that cannot be captured even if their owner always passes, and the
/// enclosed points, with any enemy stones on them, where the opponent can never make an eye. None elsewhere.
/// Where the opponent `may_suicide`, their stones inside an eye can become empty points again.
Plane<Color> proven_owners(const ReadingBoard& board, bool may_suicide = false);

}  // namespace sgfkit::go
