// Plays what a record leaves out: the last ko, the neutral points, and the defences that filling them forces.
#pragma once

#include <cstdint>
#include <vector>

#include "libgo/finish/dame_search.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::go {

struct FinishPlan {
  Color first = Color::Black;
  DameScope scope;
  std::uint64_t seed = 0;  ///< Orders the neutral points that are alike.
  std::size_t noise = 10;  ///< How far the seed may upset that order.
  bool fills_all = false;  ///< Also those that cost a defence, as is right where stones count.
};

struct FinishingMoves {
  std::vector<AddedMove> moves;

  int undefended = 0;  ///< Attacks on living stones to which there was no answer.
  int contested = 0;   ///< What the moves were worth, in all.
};

/// The lone stone in atari beside a point, or kNoCell.
Cell ko_stone(const ReadingBoard& board, Cell mouth);

/// Plays out the kos between living groups, on the board and in `dead`. The owner of the lone stone fills
/// each, unless that would lose more stones. With `takes_first` the opponent wins the first.
std::vector<AddedMove> settle_kos(ReadingBoard& board, Plane<Flag>& dead, bool takes_first);

/// Keeps the living stones alive and the dead ones dead. The board is left as it was.
FinishingMoves finish(DameSearch& dame_search, const FinishPlan& plan);

}  // namespace sgfkit::go
