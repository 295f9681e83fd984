// Plays what a record leaves out: the last ko, the neutral points, and the defences that filling them forces.
#pragma once

#include <cstdint>
#include <vector>

#include "libgo/life/skirmish.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::go {

/// One way to finish. A game that is really over comes to the same count in all of them.
struct FinishPlan {
  Color first = Color::Black;
  Scope scope;
  std::uint64_t seed = 0;  ///< Orders the neutral points that are alike.
  bool fills_all = false;  ///< Also those that cost a defence, as is right where stones count.
};

struct Finish {
  std::vector<AddedMove> moves;
  Plane<Flag> dead;    ///< Those that are still on the board.
  int undefended = 0;  ///< Attacks on living stones to which there was no answer.
  int contested = 0;   ///< What the moves were worth, in all.
};

/// The points where a lone stone can be taken as a ko between living groups.
std::vector<Cell> open_kos(const ReadingBoard& board, const Plane<Flag>& dead);

/// Plays out the ko at such a point, on the board and in `dead`. The stone's owner fills it, unless it is
/// `taken` or filling would lose more stones.
std::vector<AddedMove> settle_ko(ReadingBoard& board, Plane<Flag>& dead, Cell mouth, bool taken);

/// Keeps the living stones alive and the dead ones dead. The board is left as it was.
Finish finish(Borders& borders, const FinishPlan& plan);

/// Reads the end of a finish afresh, now that every outside liberty is filled, and adds the defences that it
/// lacks. Returns whether there were any. The board must be as the finish found it, and is left so.
bool look_again(ReadingBoard& board, Reach reach, const FinishPlan& plan, Finish& finished);

}  // namespace sgfkit::go
