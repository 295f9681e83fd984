#pragma once

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// Benson's proof of life: the stones that cannot be captured even if their owner always passes, and the
/// enclosed points, with any enemy stones on them, where the opponent can never make an eye. None elsewhere.
Plane<Color> proven_owners(const ReadingBoard& board);

}  // namespace sgfkit::go
