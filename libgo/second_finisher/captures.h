// Whether a chain with one or two liberties can be captured. Only the second finisher asks this, so that a
// mistake in the first one's tactics is not repeated.
#pragma once

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

inline constexpr int kLibertiesToEscape = 3;

/// The opponent moves first, and may take a ko. False if it takes too long to tell. The board is left as it
/// was.
bool can_be_captured(ReadingBoard& board, Cell stone);

}  // namespace sgfkit::go
