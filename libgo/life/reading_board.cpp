#include "libgo/life/reading_board.h"

#include <cassert>
#include <utility>

namespace sgfkit::go {

ReadingBoard::ReadingBoard(const Grid& grid, const Plane<Color>& stones)
    : grid_(&grid), fields_(index(grid.cell_count(), kColor)) {
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    if (stones[cell] == kEdge) set(cell, kColor, static_cast<int>(kEdge));
  }
  for (const Cell cell : grid.cells()) {
    if (stones[cell] != Color::None) add_stone(cell, stones[cell]);
  }
  writes_ = 0;
}

Plane<Color> ReadingBoard::stones() const {
  Plane<Color> colors = grid_->plane(kEdge);
  for (const Cell cell : grid_->cells()) colors[cell] = at(cell);
  return colors;
}

Liberties ReadingBoard::find_liberties(Cell stone) const {
  Liberties found;
  const int wanted = std::min(liberties(stone), 8);
  for (; found.size() < wanted; stone = get(stone, kNext)) {
    for (const Cell next : grid_->around(stone)) {
      if (is_empty(next)) found.add(next);
    }
  }
  return found;
}

CellSet<4> ReadingBoard::chains_around(Cell cell, Color color) const {
  CellSet<4> heads;
  for (const Cell next : grid_->around(cell)) {
    if (at(next) == color) heads.add(chain(next));
  }
  return heads;
}

CellSet<16> ReadingBoard::weak_neighbours(Cell stone, int most) const {
  CellSet<16> heads;
  const Color enemy = opponent(at(stone));
  for_each_stone(stone, [&](Cell each) {
    for (const Cell next : grid_->around(each)) {
      if (at(next) == enemy && liberties(next) <= most) heads.add(chain(next));
    }
  });
  return heads;
}

bool ReadingBoard::can_play(Cell cell, Color color) const {
  if (!is_empty(cell)) return false;
  for (const Cell next : grid_->around(cell)) {
    if (is_empty(next) || (at(next) != kEdge && (at(next) == color) == (liberties(next) > 1))) return true;
  }
  return false;
}

bool ReadingBoard::is_self_atari(Cell cell, Color color) const {
  CellSet<3> breaths;
  breaths.add(cell);
  for (const Cell next : grid_->around(cell)) {
    if (is_empty(next)) {
      breaths.add(next);
    } else if (at(next) != kEdge && (at(next) == color ? liberties(next) > 2 : liberties(next) == 1)) {
      return false;
    }
  }
  for (const Cell next : grid_->around(cell)) {
    if (breaths.size() < 3 && at(next) == color && liberties(next) == 2)
      breaths.add_all(find_liberties(next));
  }
  return breaths.size() < 3;
}

int ReadingBoard::play(Cell cell, Color color) {
  assert(is_empty(cell) && is_player(color));
  const std::size_t before = captured_.size();
  add_stone(cell, color);
  for (const Cell next : grid_->around(cell)) {
    if (at(next) == opponent(color) && liberties(next) == 0) capture(chain(next));
  }
  const auto count = static_cast<int>(captured_.size() - before);
  const Cell new_ko = count == 1 && size(cell) == 1 && liberties(cell) == 1 ? captured_.back() : kNoCell;
  if (new_ko != ko()) set_ko(new_ko);
  return count;
}

void ReadingBoard::undo(Checkpoint to) {
  for (; writes_ > to.writes; --writes_) fields_[trail_[writes_ - 1].index] = trail_[writes_ - 1].old;
  captured_.resize(to.captured);
}

void ReadingBoard::add_stone(Cell cell, Color color) {
  const std::array<Cell, 4> neighbours = grid_->around(cell);
  std::array<Cell, 4> heads{};
  int empty = 0;
  for (std::size_t side = 0; side < 4; ++side) {
    const Cell head = chain(neighbours[side]);
    empty += is_empty(neighbours[side]) ? 1 : 0;
    if (head == heads[0] || head == heads[1] || head == heads[2] || head == kNoCell) continue;
    heads[side] = head;
    set(head, kLiberties, get(head, kLiberties) - 1);
  }
  set(cell, kColor, static_cast<int>(color));
  set(cell, kHead, cell);
  set(cell, kNext, cell);
  set(cell, kSize, 1);
  set(cell, kLiberties, empty);
  for (const Cell head : heads) {
    if (at(head) == color) merge(head, chain(cell));
  }
}

// Only the smaller chain is walked. Each of its liberties is new unless the larger chain touches it.
void ReadingBoard::merge(Cell kept, Cell lost) {
  if (get(kept, kSize) < get(lost, kSize)) std::swap(kept, lost);
  int count = get(kept, kLiberties);
  for_each_stone(lost, [&](Cell stone) {
    for (const Cell next : grid_->around(stone)) {
      if (is_empty(next) && grid_->count_around(next, [&](Cell far) { return chain(far) == kept; }) == 0)
        ++count;
    }
    set(stone, kHead, kept);
  });
  set(kept, kLiberties, count);
  set(kept, kSize, get(kept, kSize) + get(lost, kSize));
  const Cell after_kept = get(kept, kNext);
  set(kept, kNext, get(lost, kNext));
  set(lost, kNext, after_kept);
}

void ReadingBoard::capture(Cell head) {
  const Color captor = opponent(at(head));
  for_each_stone(head, [&](Cell stone) {
    captured_.push_back(stone);
    set(stone, kColor, static_cast<int>(Color::None));
    set(stone, kHead, kNoCell);
    for (const Cell freed : chains_around(stone, captor)) set(freed, kLiberties, get(freed, kLiberties) + 1);
  });
}

}  // namespace sgfkit::go
