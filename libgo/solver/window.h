// A part of the board, cut out so small that every way of playing it can be tried.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "libgo/life/reading_board.h"
#include "sgfkit/go/types.h"

namespace sgfkit::go {

/// A set of a window's nodes. A node is a point, or a whole chain that is too large or too safe to be split.
using Nodes = std::uint64_t;

struct Window {
  static constexpr int kMostNodes = 64;

  std::array<Nodes, kMostNodes> neighbours{};
  std::vector<Cell> cells;  ///< Of each node; for a chain, of one of its stones.

  PerColor<Nodes> stones;     ///< At the start.
  PerColor<Nodes> expected;   ///< After the moves that are to be tested.
  int expected_captures = 0;  ///< Black's lead in the stones that those capture.

  Nodes chains = 0;
  Nodes dead = 0;      ///< The stones that are taken to be dead.
  Nodes breathes = 0;  ///< A stone there has a liberty outside, which nobody can take.

  /// The points that are taken to be a player's, with the player's living stones inside them. An enemy stone
  /// there is dead, unless it is joined to a living one or has broken through.
  PerColor<Nodes> owned;
  PerColor<Nodes> borders;    ///< Living stones whose capture breaks through.
  PerColor<Nodes> entrances;  ///< More of the player's territory lies behind these points.
  PerColor<Nodes> answers;  ///< Points at the rim, where their owner may answer a move, and the opponent only
                            ///< capture or run.

  /// Those of the chain of a stone.
  Nodes nodes_of(const ReadingBoard& board, Cell stone) const;

  Nodes all() const { return cells.size() == kMostNodes ? ~Nodes{0} : (Nodes{1} << cells.size()) - 1; }
};

/// Cuts windows out of one position, and one way of finishing it.
class WindowCutter {
 public:
  /// The moves must be playable in turn. `board` must outlive this object, and is left as it was.
  WindowCutter(ReadingBoard& board, const Plane<Flag>& dead, std::vector<Move> moves);

  /// The window with the `size` empty points that are most closely tied to some cells. The moves that lie
  /// outside it are played first.
  Window cut(const std::vector<Cell>& seeds, int size);

  /// The liberties of a living chain that are not dame, or all those of a dead one.
  int lasting_liberties(Cell stone) const { return lasting_[board_.chain(stone)]; }

 private:
  std::vector<std::pair<int, Cell>> ties_of_chain(Cell head, bool is_seed) const;
  std::vector<Cell> tied_points(const std::vector<Cell>& seeds, int size) const;

  ReadingBoard& board_;
  Plane<Flag> dead_;
  std::vector<Move> moves_;
  Plane<Color> owner_;  // after the moves; None where they fill a dame
  Plane<int> lasting_;
  Plane<std::vector<Cell>> liberties_;  // by chain
};

}  // namespace sgfkit::go
