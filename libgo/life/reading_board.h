// A board for looking ahead: it knows every chain's liberties and neighbours, and takes moves back cheaply.
#pragma once

#include <cstdint>
#include <vector>

#include "libgo/life/cell_set.h"

namespace sgfkit::go {

using Liberties = CellSet<8>;

class ReadingBoard {
 public:
  /// The grid must outlive the board.
  ReadingBoard(const Grid& grid, const Plane<Color>& stones);

  const Grid& grid() const { return *grid_; }
  Color at(Cell cell) const { return colors_[cell + margin_]; }
  bool is_empty(Cell cell) const { return at(cell) == Color::None; }
  Plane<Color> stones() const;
  Plane<Color> stones_without(const Plane<Flag>& dead) const;

  /// The same for all stones of a chain, and one of them. kNoCell where there is no stone.
  Cell chain(Cell cell) const { return cells_[cell].head; }
  int liberties(Cell stone) const { return chains_[chain(stone)].liberties; }
  int size(Cell stone) const { return chains_[chain(stone)].size; }

  /// The point where a ko may not be retaken now, or kNoCell.
  Cell ko() const { return ko_; }
  void set_ko(Cell cell) { ko_ = cell; }

  template <typename Visit>
  void for_each_stone(Cell start, Visit visit) const {
    any_stone(start, [&](Cell stone) {
      visit(stone);
      return false;
    });
  }

  template <typename Test>
  bool any_stone(Cell start, Test test) const {
    Cell stone = start;
    do {
      if (test(stone)) return true;
      stone = cells_[stone].next;
    } while (stone != start);
    return false;
  }

  /// A hash of a cell, the stones up to three steps from it, and the liberties of those up to two steps.
  std::uint64_t surroundings(Cell cell) const;

  /// Up to eight liberties of a chain.
  Liberties find_liberties(Cell stone) const {
    const Chain& found = chains_[chain(stone)];
    return found.knows_liberties() ? found.known : walk_to_liberties(stone);
  }

  /// The chains of one colour beside a cell.
  CellSet<4> chains_around(Cell cell, Color color) const {
    CellSet<4> heads;
    for (const Cell next : grid_->around(cell)) {
      if (at(next) == color) heads.add(chain(next));
    }
    return heads;
  }

  /// The enemy chains that touch a chain and have at most `most` liberties.
  CellSet<16> weak_neighbours(Cell stone, int most) const;

  /// Whether the point is empty and a stone there would breathe. Ko is for the caller to mind.
  bool can_play(Cell cell, Color color) const;

  /// Whether a stone there would capture nothing and be left with one liberty or none.
  bool is_self_atari(Cell cell, Color color) const;

  /// Requires can_play(). Returns how many stones it captured; they are the last of captured().
  int play(Cell cell, Color color);

  const std::vector<Cell>& captured() const { return captured_; }

  struct Checkpoint {
    std::size_t cells;
    std::size_t chains;
    std::size_t captured;
    Cell ko;
  };
  Checkpoint checkpoint() const { return {old_cells_.size(), old_chains_.size(), captured_.size(), ko_}; }
  void undo(const Checkpoint& to);

 private:
  struct alignas(8) Stone {
    std::int16_t head = kNoCell;
    std::int16_t next = kNoCell;  // round the chain
    std::int16_t cell = kNoCell;
    Color color = kEdge;
  };

  struct alignas(64) Chain {
    Liberties known;      // some of them, and all if they are few
    CellSet<16> enemies;  // a stone of each that it touches, unless it is crowded
    std::int16_t head = kNoCell;
    std::int16_t liberties = 0;
    std::int16_t size = 0;
    bool is_crowded = false;

    bool knows_liberties() const { return known.size() == liberties; }
    void meet(Cell enemy) {
      enemies.add(enemy);
      is_crowded |= enemies.full();
    }
  };

  // These keep the old value for undo().
  Stone& edit_stone(Cell cell) {
    old_cells_.push_back(cells_[cell]);
    return cells_[cell];
  }
  void set_stone(Stone stone) {
    edit_stone(stone.cell) = stone;
    colors_[stone.cell + margin_] = stone.color;
  }
  Chain& edit_chain(Cell head) {
    old_chains_.push_back(chains_[head]);
    return chains_[head];
  }

  Liberties walk_to_liberties(Cell stone) const;
  void recall_liberties(Chain& chain) const;
  void add_stone(Cell cell, Color color);
  void absorb(Chain& kept, const Chain& lost, Cell joint);
  void capture(Cell head);

  const Grid* grid_;
  int margin_;
  Plane<Color> colors_;  // side by side, so that a row is one load; with a margin at each end
  Plane<Stone> cells_;
  Plane<Chain> chains_;  // by head
  Cell ko_ = kNoCell;
  std::vector<Stone> old_cells_;
  std::vector<Chain> old_chains_;
  std::vector<Cell> captured_;
};

/// A move that lasts as long as this object.
class TrialMove {
 public:
  TrialMove(ReadingBoard& board, Cell cell, Color color)
      : board_(board), before_(board.checkpoint()), captures_(board.play(cell, color)) {}
  TrialMove(const TrialMove&) = delete;
  TrialMove& operator=(const TrialMove&) = delete;
  ~TrialMove() { board_.undo(before_); }

  int captures() const { return captures_; }

 private:
  ReadingBoard& board_;
  ReadingBoard::Checkpoint before_;
  int captures_;
};

}  // namespace sgfkit::go
