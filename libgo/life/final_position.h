// A last position, and the net's view of it.
#pragma once

#include <vector>

#include "libgo/life/status.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::go {

struct FinalPosition {
  FinalPosition(const Game& played, Color turn, const Terms& agreed, const Net& life_net,
                const Rulings& rulings = {}, int predictions = kMostPredictions);
  FinalPosition(const FinalPosition&) = delete;
  FinalPosition& operator=(const FinalPosition&) = delete;

  const Game& game;
  Color to_move;
  Terms terms;
  const Net& net;
  Grid grid;
  ReadingBoard board;
  Graph graph;
  LifeStatus status;

  bool passed = false;      ///< The players ended it themselves, so it is counted as it stands.
  Plane<Color> owner;       ///< By flood fill, with the likeliest dead stones.
  std::vector<Cell> leaks;  ///< Points that look like someone's, and that the other can still reach.

  /// So much is open that playing it out would mean playing the game.
  bool is_far_from_over = false;

  bool needs_finishing() const { return !passed && !is_far_from_over; }

  bool counts_area() const { return game.rules().counting == Counting::Area; }

 private:
  void find_owners();
};

bool ends_with_pass(const Game& game);

}  // namespace sgfkit::go
