// The part of a count that comes from the moves, and not from the last position.
#pragma once

#include <cstddef>

#include "sgfkit/go/score.h"

namespace sgfkit::go {

/// None for a draw.
inline Color winner_at(Amount margin, Color tie_winner) {
  return margin > Amount() ? Color::Black : margin < Amount() ? Color::White : tie_winner;
}

/// Fills in captures, passes, the button, cleanup moves, komi and compensation.
void count_play(const Game& game, const Terms& terms, Score& score);

/// A border between two players takes a line of stones of each across the board. Until there are that many,
/// the few that there are seem to surround everything.
bool has_barely_begun(const Game& game);

/// How far a game under the `cleanup` rule has come. Area counting has one phase, and territory counting
/// three.
struct Phases {
  std::size_t last_begins =
      0;                   ///< The first step of the last phase, or the number of steps if there is none.
  bool has_ended = false;  ///< The last step ends the last phase.
};

Phases find_phases(const Game& game);

}  // namespace sgfkit::go
