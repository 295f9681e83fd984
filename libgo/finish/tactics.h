// Reads whether a player who moves first can break through the other's living stones.
#pragma once

#include <optional>

#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// How far to read.
struct ReadingLimits {
  int quiet_moves = 1;  ///< Attacking moves that are no atari.
  int ko_threats = 0;   ///< How often the attacker may take a ko back. The defender never may.
  int nodes = 2000;     ///< For one question. An attack that needs more does not count.
};

/// The points on which an attack turns, its first move first. A defence is on one of them.
using AttackPoints = CellSet<24>;

/// A search of forcing moves: each attacking move must threaten to win, and the defender tries only the
/// points on which that threat turns. It goes after every chain that it meets, so it sees double ataris.
class Tactics {
 public:
  /// An attack succeeds by capturing a stone marked in `vital`. The board is left as it was.
  Tactics(ReadingBoard& board, const Plane<Flag>& vital, ReadingLimits limits)
      : board_(board), vital_(vital), limits_(limits) {}

  /// An attack that begins with the chain of a stone.
  std::optional<AttackPoints> attack(Cell stone);

  /// The positions looked at so far.
  int effort() const { return effort_; }

 private:
  using Focus = CellSet<8>;  // a stone of each chain under attack
  using Moves = CellSet<32>;

  struct Budget {
    int quiet_moves;
    int ko_threats;
    int depth;
  };

  bool wins(const Focus& focus, Budget budget, AttackPoints& zone);
  bool wins_at_once(const Focus& focus, Budget budget, AttackPoints& zone);
  bool wins_with(Cell move, const Focus& focus, Budget budget, AttackPoints& zone);
  bool defends(const Focus& focus, Cell last, Budget budget, AttackPoints& zone);
  void add_quiet_attacks(Cell head, int allowed, Moves& moves) const;
  void add_counterattacks(const Focus& focus, int most_liberties, Moves& moves) const;
  bool is_vital(Cell stone) const;
  bool is_snapback(Cell stone, Cell move) const;

  ReadingBoard& board_;
  const Plane<Flag>& vital_;
  ReadingLimits limits_;
  Color attacker_ = Color::None;
  Color defender_ = Color::None;
  int nodes_left_ = 0;
  int effort_ = 0;
};

}  // namespace sgfkit::go
