// A board for looking ahead: it knows every chain's liberties, and takes moves back cheaply.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "libgo/grid.h"

namespace sgfkit::go {

/// A short list without repeats, on the stack. What does not fit is dropped.
template <std::size_t Capacity>
class CellSet {
 public:
  void add(Cell cell) {
    if (size_ < Capacity && !contains(cell)) cells_[size_++] = static_cast<std::int16_t>(cell);
  }
  template <typename Cells>
  void add_all(const Cells& cells) {
    for (const Cell cell : cells) add(cell);
  }
  bool contains(Cell cell) const {
    bool found = false;
    for (const Cell each : *this) found |= each == cell;
    return found;
  }

  int size() const { return static_cast<int>(size_); }
  bool empty() const { return size_ == 0; }
  Cell front() const { return cells_[0]; }
  const std::int16_t* begin() const { return cells_.data(); }
  const std::int16_t* end() const { return cells_.data() + size_; }

 private:
  std::array<std::int16_t, Capacity> cells_;
  std::size_t size_ = 0;
};

using Liberties = CellSet<8>;

class ReadingBoard {
 public:
  /// The grid must outlive the board.
  ReadingBoard(const Grid& grid, const Plane<Color>& stones);

  const Grid& grid() const { return *grid_; }
  Color at(Cell cell) const { return static_cast<Color>(get(cell, kColor)); }
  bool is_empty(Cell cell) const { return at(cell) == Color::None; }
  Plane<Color> stones() const;

  /// The same for all stones of a chain, and one of them. kNoCell where there is no stone.
  Cell chain(Cell cell) const { return get(cell, kHead); }
  int liberties(Cell stone) const { return get(chain(stone), kLiberties); }
  int size(Cell stone) const { return get(chain(stone), kSize); }

  /// The point where a ko may not be retaken now, or kNoCell.
  Cell ko() const { return get(kNoCell, kNext); }
  void set_ko(Cell cell) { set(kNoCell, kNext, cell); }

  template <typename Visit>
  void for_each_stone(Cell start, Visit visit) const {
    Cell stone = start;
    do {
      visit(stone);
      stone = get(stone, kNext);
    } while (stone != start);
  }

  /// The first eight liberties of a chain.
  Liberties find_liberties(Cell stone) const;

  /// The chains of one colour beside a cell.
  CellSet<4> chains_around(Cell cell, Color color) const;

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
    std::size_t writes;
    std::size_t captured;
  };
  Checkpoint checkpoint() const { return {writes_, captured_.size()}; }
  void undo(Checkpoint to);

 private:
  enum Field : std::uint8_t { kColor, kHead, kNext, kLiberties, kSize, kFields = 8 };

  struct Write {
    std::uint16_t index;
    std::int16_t old;
  };

  static std::size_t index(Cell cell, Field field) {
    return static_cast<std::size_t>(cell) * kFields + field;
  }
  int get(Cell cell, Field field) const { return fields_[index(cell, field)]; }
  void set(Cell cell, Field field, int value) {
    if (writes_ == trail_.size()) [[unlikely]] {
      trail_.resize(2 * writes_ + 1024);
    }
    std::int16_t& slot = fields_[index(cell, field)];
    trail_[writes_++] = {static_cast<std::uint16_t>(index(cell, field)), slot};
    slot = static_cast<std::int16_t>(value);
  }

  void add_stone(Cell cell, Color color);
  void merge(Cell kept, Cell lost);
  void capture(Cell head);

  const Grid* grid_;
  std::vector<std::int16_t> fields_;
  std::vector<Write> trail_;
  std::size_t writes_ = 0;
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
