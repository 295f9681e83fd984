// Scoring a game from the board alone.
#pragma once

#include <cstdint>
#include <vector>

#include "sgfkit/go/score.h"

namespace sgfkit::go {

/// A move that the record leaves out, and that the count assumes.
struct AddedMove {
  enum class Purpose : std::uint8_t {
    Neutral,  ///< Fills a point between the players.
    Defence,  ///< Protects from inside its player's own area.
    Ko,       ///< Takes or fills the last ko.
  };

  Move move;
  Purpose purpose = Purpose::Neutral;
};

struct Ending {
  /// The count, after any added moves. An estimate unless `finished`.
  Score score;
  std::vector<AddedMove> added;

  /// On the game's last position.
  std::vector<Point> dead;

  std::vector<Point>
      unsettled;  ///< Open borders, stones of doubtful fate, and points that still need a move.

  /// The margins that are at all likely lie between these.
  Amount lowest;
  Amount highest;

  bool finished = false;
  double confidence = 0;  ///< The probability that the players came to exactly this margin.
  bool sure = false;      ///< Finished, and confident enough that nobody need look.
};

/// Finds the dead stones, finishes the game unless it ends with passes, and counts. The same game gives the
/// same ending on every machine. Takes milliseconds, and may be called from many threads. Throws
/// std::invalid_argument unless `to_move` is a player.
Ending judge_ending(const Game& game, Color to_move, const Terms& terms);

}  // namespace sgfkit::go
