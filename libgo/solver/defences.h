// Whether a defence is needed once the neutral points are filled.
#pragma once

#include <optional>
#include <vector>

#include "libgo/solver/solver.h"

namespace sgfkit::go {

struct DefenceQuestion {
  Cell cell = kNoCell;
  Color defender = Color::None;
  int points = 0;  ///< The size of the window.
  int nodes = 0;
};

/// All of `moves` are played but the one on the cell. The answer is whether the opponent, moving first, then
/// gains a point around the cell. In a ko, each has as many threats as there are on the board. Empty if it
/// takes too long. The board is left as it was.
std::optional<bool> is_defence_needed(ReadingBoard& board, Plane<Flag> dead, const std::vector<Move>& moves,
                                      const DefenceQuestion& question, Solver& solver);

}  // namespace sgfkit::go
