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
  Ending::Method method = Ending::Method::Finished;

  Amount margin() const { return score.margin(); }
  void move_into(Ending& ending);
};

/// Plays a move, and keeps `dead` true: a stone is dead no more once it is captured, or joined by a new one.
void play_among(ReadingBoard& board, Plane<Flag>& dead, Move move);

/// Counts the last position after more moves. Empty if one of them cannot be played.
std::optional<BoardCount> count_after(const Game& last, const Terms& terms, const Grid& grid,
                                      Plane<Flag> dead, std::vector<AddedMove> added, Ending::Method method);

inline std::optional<BoardCount> count_after(const FinalPosition& position, const Plane<Flag>& dead,
                                             std::vector<AddedMove> added) {
  return count_after(position.game, position.terms, position.grid, dead, std::move(added),
                     Ending::Method::Finished);
}

inline BoardCount count_standing(const FinalPosition& position, const Plane<Flag>& dead) {
  return count_after(position.game, position.terms, position.grid, dead, {}, Ending::Method::AsItStands)
      .value();
}

/// Makes an estimate of a count. Each player gets the points of the other's dead stones, and those of
/// `territory` that are empty.
void give_territory(const Board& last, const PerColor<std::vector<Point>>& territory, BoardCount& counted);

}  // namespace sgfkit::go
