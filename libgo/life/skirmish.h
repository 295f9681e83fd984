// The order of a few neutral points can win or lose a point. This finds out by trying every order.
#pragma once

#include "libgo/life/borders.h"

namespace sgfkit::go {

struct Scope {
  int breadth = 4;  ///< How many open points are weighed together.
  bool approaches =
      false;  ///< Whether a player may pay a point to prepare a fill that neither can make at once.

  /// The positions that may still be looked at, after which each point is weighed alone. Only boards far from
  /// their end use them up.
  int effort = 20'000;
};

/// The points that a player gains by filling `move` now, as against leaving it and the open points most
/// closely tied to it to the opponent. Empty if the move cannot be played safely.
std::optional<int> worth_of_filling(Borders& borders, Cell move, Color color, Scope& scope);

/// Of several answers to one threat, the one that loses least once the open points around them are played.
Cell best_cure(Borders& borders, const std::vector<Cell>& cures, Color color, Scope& scope);

}  // namespace sgfkit::go
