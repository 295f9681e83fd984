// Which stones are dead, and how certain that is.
#pragma once

#include "libgo/life/net.h"

namespace sgfkit::go {

struct LifeStatus {
  /// For each cell, the probability that it ends up with each player. Proof and reading overrule the net.
  PerColor<Plane<float>> odds;

  Color likelier_owner(Cell cell) const {
    return odds.black[cell] > odds.white[cell] ? Color::Black : Color::White;
  }

  /// Chains of one colour that share liberties and a verdict, and so stand or fall together.
  struct Group {
    std::vector<Cell> stones;
    float death = 0;  ///< Its probability.

    float doubt() const { return std::min(death, 1 - death); }
  };

  /// Every stone is in one; the most doubtful come first.
  std::vector<Group> groups;

  /// What the net made of each node of the graph.
  Matrix states;

  /// The likeliest dead stones.
  Plane<Flag> dead(const Grid& grid) const;
};

inline constexpr int kMostPredictions = 5;

/// What the net makes of one graph, without reading.
LifeStatus predict_life(const ReadingBoard& board, const Graph& graph, const Net& net);

/// Playouts are noisy, so while there is doubt the net is asked again with others, up to `predictions` times
/// in all. Then reading has its say.
void refine_life(ReadingBoard& board, const Net& net, int predictions, LifeStatus& status);

/// Turns the verdict on dead stones that save themselves even if the opponent moves first, and on those that
/// they capture. Each question of the solver gets so many `nodes`.
void settle_races(ReadingBoard& board, int nodes, LifeStatus& status);

}  // namespace sgfkit::go
