// A referee's rulings on a position whose dead stones were given.
#pragma once

#include "sgfkit/go/ending.h"

namespace sgfkit::go {

/// The dead stones afterwards. Each point of `dead` names a chain, and each of the rulings a group: the
/// chains of one verdict that share liberties, other than dame. Dead stones beside a group that is ruled dead
/// come back to life.
std::vector<Point> overrule(const Board& board, std::span<const Point> dead, const Rulings& rulings);

}  // namespace sgfkit::go
