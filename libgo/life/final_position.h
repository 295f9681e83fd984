// A last position, and the net's view of it.
#pragma once

#include <vector>

#include "libgo/effort.h"
#include "libgo/life/status.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::go {

/// A game that is over has no more points that look like someone's and lie open, and no more unsettled
/// stones.
inline constexpr std::size_t kMostLeaksWhenFinished = 7;
inline constexpr std::size_t kMostUnsettledWhenFinished = 3;

struct FinalPosition {
  FinalPosition(const Game& played, Color turn, const Terms& agreed, const Net& life_net,
                const Effort& spent = kEfforts.front(), int predictions = kMostPredictions);
  FinalPosition(const FinalPosition&) = delete;
  FinalPosition& operator=(const FinalPosition&) = delete;

  const Game& game;
  Color to_move;
  Terms terms;
  const Net& net;
  Effort effort;
  Grid grid;
  ReadingBoard board;
  Graph graph;
  LifeStatus status;

  bool passed =
      false;  ///< The players ended it themselves with closed borders, so it is counted as it stands.
  Plane<Color> owner;       ///< By flood fill, with the likeliest dead stones.
  std::vector<Cell> leaks;  ///< Points that look like someone's, and that the other can still reach.
  std::vector<Cell> gaps;   ///< The empty ones among those that lie beside a point that does not look so.

  /// The gaps are so few and narrow that finishing closes them, however much lies behind them.
  bool can_be_closed = false;

  /// So much is open that playing it out would mean playing the game.
  bool is_far_from_over = false;

  /// The likeliest dead stones, with the verdict turned on each of the first groups whose bit is set. Dead
  /// groups beside one that then dies have won a race, and live.
  Plane<Flag> dead(unsigned flipped = 0) const;

  /// Of the groups that may well live or die.
  std::vector<Cell> unsettled_stones() const;

  /// Before any finishing or ruling.
  bool looks_unfinished() const;

  bool needs_finishing() const { return !passed && !is_far_from_over; }

  bool counts_area() const { return game.rules().counting == Counting::Area; }

 private:
  void find_owners();
  bool are_gaps_narrow() const;
};

bool ends_with_pass(const Game& game);

}  // namespace sgfkit::go
