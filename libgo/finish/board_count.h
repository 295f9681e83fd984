// One way in which a game may have ended, with its count.
#pragma once

#include <optional>
#include <vector>

#include "libgo/life/final_position.h"

namespace sgfkit::go {

struct BoardCount {
  std::vector<AddedMove> added;
  Score score;              ///< Of the board after the added moves.
  std::vector<Point> dead;  ///< On the game's last position.
  Plane<int> worth;         ///< Black's lead on each point, in territory and in stones that die there.

  Amount margin() const { return score.margin(); }
};

/// Plays a move, and keeps `dead` true: a stone is dead no more once it is captured, or joined by a new one.
void play_among(ReadingBoard& board, Plane<Flag>& dead, Move move);

/// The last position as it stands.
BoardCount count_standing(const FinalPosition& position, const Plane<Flag>& dead);

/// Counts the last position after more moves. Empty if one of them cannot be played. The position's board
/// must be at the last position, and is left there.
std::optional<BoardCount> count_after(FinalPosition& position, Plane<Flag> dead,
                                      std::vector<AddedMove> added);

}  // namespace sgfkit::go
