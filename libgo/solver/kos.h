// Who has the threats to win a ko.
#pragma once

#include <span>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// How many more ko threats a player has than the opponent. A threat is a move in the other's territory that
/// must be answered. Threats against the chains on the cells of the `fight` are part of it, and do not count.
int lead_in_ko_threats(ReadingBoard& board, const Plane<Flag>& dead, Color player,
                       std::span<const Cell> fight);

/// The same for the player who could take the ko on an empty point.
int challengers_lead(ReadingBoard& board, const Plane<Flag>& dead, Cell mouth);

}  // namespace sgfkit::go
