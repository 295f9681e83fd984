// Who ends up with each point when the position is played out many times, nearly at random.
#pragma once

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

enum class PlayoutStyle : std::uint8_t {
  Bold,     ///< Sacrifices enough stones to kill any dead shape, and so spoils some sekis.
  Careful,  ///< Answers nearby and sacrifices little, so that sekis and loose territory last.
};

struct PlayoutResult {
  Plane<float> owner;     ///< From -1, always White's, to 1, always Black's.
  Plane<float> shared;    ///< How often the point was left between both colours.
  Plane<float> captured;  ///< How often a stone was taken from it.
};

/// The same position and seed always give the same result. The board is left as it was.
PlayoutResult play_out(ReadingBoard& board, PlayoutStyle style, int games, std::uint64_t seed);

}  // namespace sgfkit::go
