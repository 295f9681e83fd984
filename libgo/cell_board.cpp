#include "libgo/cell_board.h"

#include <algorithm>

namespace sgfkit::go {

CellBoard::CellBoard(Size size) : grid_(size), reached_(static_cast<std::size_t>(grid_.cell_count())) {
  clear();
}

void CellBoard::clear() {
  for (const Cell cell : grid_.cells()) stones_[cell] = Color::None;
}

int CellBoard::liberties(Cell cell, int enough) {
  const Color color = stones_[cell];
  const std::uint32_t mark = ++floods_;
  int found = 0;
  seen_[cell] = mark;
  reached_[0] = cell;
  count_ = 1;
  for (std::size_t next = 0; next < count_ && found < enough; ++next) {
    for (const Cell other : grid_.around(reached_[next])) {
      const bool is_new = seen_[other] != mark;
      seen_[other] = mark;
      found += static_cast<int>(is_new) & static_cast<int>(stones_[other] == Color::None);
      reached_[count_] = other;
      count_ += static_cast<std::size_t>(is_new) & static_cast<std::size_t>(stones_[other] == color);
    }
  }
  return std::min(found, enough);
}

std::span<const Cell> CellBoard::region(Cell cell, int& liberties) {
  liberties = this->liberties(cell);
  return std::span(reached_).first(count_);
}

bool CellBoard::is_ko(Cell cell, std::size_t captured) {
  return captured == 1 && liberties(cell, 2) == 1 && count_ == 1;
}

}  // namespace sgfkit::go
