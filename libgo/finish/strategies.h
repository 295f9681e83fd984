// Finishes one game by several strategies. A game that is really over comes to the same count in all of them.
#pragma once

#include <array>
#include <vector>

#include "libgo/finish/board_count.h"
#include "libgo/finish/finish.h"

namespace sgfkit::go {

struct Strategy {
  bool other_starts = false;
  bool reads_deep = true;
  DameScope scope;
  std::size_t noise = 10;
  bool takes_ko = false;  ///< The last ko goes to the player who does not hold it.
};

inline constexpr std::array kStrategies{
    Strategy{.scope = {.breadth = 4, .diagonals = true}},
    Strategy{.other_starts = true, .scope = {.breadth = 4, .diagonals = true}},
    Strategy{.scope = {.breadth = 4, .approaches = true}},
    Strategy{.other_starts = true, .scope = {.breadth = 4, .approaches = true}},
    Strategy{.reads_deep = false, .scope = {.breadth = 3, .diagonals = true}},
    Strategy{.other_starts = true, .reads_deep = false, .scope = {.breadth = 3, .diagonals = true}},
    Strategy{.scope = {.breadth = 1}, .noise = 60},
    Strategy{.other_starts = true, .scope = {.breadth = 1}, .noise = 60},
    Strategy{.scope = {.breadth = 4, .diagonals = true}, .takes_ko = true}};

struct FinishedCount : BoardCount {
  std::size_t seen_at_once = 0;  ///< The added moves after so many were found by a last, deeper reading.
  int undefended = 0;            ///< See FinishingMoves.
  int contested = 0;
};

struct StrategyResults {
  Plane<Flag> dead;  ///< At the start.
  std::vector<FinishedCount> distinct;
  std::array<std::size_t, kStrategies.size()> of_strategy{};
  std::size_t commonest = 0;
  bool has_ko = false;
  bool is_cut_short = false;  ///< The reading was so long that some strategies were left out.

  const FinishedCount& reference() const { return distinct[commonest]; }
  const FinishedCount& by_strategy(std::size_t strategy) const { return distinct[of_strategy[strategy]]; }
};

StrategyResults finish_by_every_strategy(FinalPosition& position, const Plane<Flag>& dead);

/// The finish of the first strategy, after some moves that can be played.
BoardCount finish_after(FinalPosition& position, const Plane<Flag>& dead, const std::vector<Move>& first);

/// One finish, with little reading.
BoardCount finish_quickly(FinalPosition& position, const Plane<Flag>& dead);

}  // namespace sgfkit::go
