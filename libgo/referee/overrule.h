// A referee's rulings change a count only where they touch it.
#pragma once

#include "libgo/finish/board_count.h"
#include "libgo/referee/known_count.h"

namespace sgfkit::go {

/// Empty if one of its moves cannot be played.
std::optional<BoardCount> recount(const Game& game, const Terms& terms, const KnownCount& known);

/// Throws std::invalid_argument if a ruling names no stone, a chain is ruled both ways, or a move cannot be
/// added.
void require_sound(const Board& board, const Rulings& rulings);

struct RuledStones {
  Plane<Flag> dead;
  Plane<Flag> is_ruled;  ///< The groups that the rulings name, whether or not their verdict changes.
};

/// Each point of the rulings names a group: the chains of one verdict that share liberties, other than dame.
/// With a `status`, they must also be one of its groups. Dead stones beside a group that is ruled dead come
/// back to life.
RuledStones rule_on_groups(const Grid& grid, const Board& board, const Plane<Flag>& dead,
                           const Rulings& rulings, const LifeStatus* status);

struct Overruled {
  BoardCount counted;
  Plane<Flag> touched;          ///< The points whose stone or owner the rulings decide.
  std::vector<Point> left_out;  ///< Those of the rulings on which there was a move.
};

/// An added move goes if it contradicts a ruling, or has lost its point to one. With a `position`, a finished
/// game is also finished again where the rulings touch it. The count must be one that recount() takes. A move
/// that one of the `doubts` asks for is added to the count as it is, and so gives that doubt's margin.
Overruled overrule(const Game& game, const Terms& terms, const KnownCount& known, const Rulings& rulings,
                   FinalPosition* position, std::span<const Doubt> doubts = {});

}  // namespace sgfkit::go
