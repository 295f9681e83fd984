// Finishes a game in a plainer way than libgo/finish, with none of its reading or ordering. It is wrong more
// often, but in other games, so a count on which both agree is the surer.
#pragma once

#include <cstdint>
#include <vector>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// The players fill the neutral points in turn, forcing moves first and else nearly at random, and save each
/// living chain at a border that could be captured. The moves can be played in their order.
std::vector<Move> finish_plainly(const ReadingBoard& board, const Plane<Flag>& dead, Color first,
                                 std::uint64_t seed);

}  // namespace sgfkit::go
