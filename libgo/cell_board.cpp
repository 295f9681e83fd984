#include "libgo/cell_board.h"

#include <algorithm>

namespace sgfkit::go {

void CellBoard::reset(Size size) {
  stride_ = size.width + 1;
  const int count = stride_ * (size.height + 2) + 1;
  cells_.assign(static_cast<std::size_t>(count), kEdge);
  for (int y = 0; y < size.height; ++y) std::fill_n(cells_.begin() + cell({0, y}), size.width, Color::None);
  seen_.assign(cells_.size(), 0);
  reached_.resize(cells_.size());
  floods_ = 0;
}

int CellBoard::flood(int cell, int enough) {
  const Color color = (*this)[cell];
  const std::uint32_t mark = ++floods_;
  int found = 0;
  seen_[static_cast<std::size_t>(cell)] = mark;
  reached_[0] = cell;
  count_ = 1;
  for (std::size_t next = 0; next < count_ && found < enough; ++next) {
    for (const int other : beside(reached_[next])) {
      const bool is_new = seen_[static_cast<std::size_t>(other)] != mark;
      seen_[static_cast<std::size_t>(other)] = mark;
      found += static_cast<int>(is_new) & static_cast<int>((*this)[other] == Color::None);
      reached_[count_] = other;
      count_ += static_cast<std::size_t>(is_new) & static_cast<std::size_t>((*this)[other] == color);
    }
  }
  return std::min(found, enough);
}

int CellBoard::liberties(int cell, int enough) { return flood(cell, enough); }

std::span<const int> CellBoard::region(int cell, int& liberties) {
  liberties = flood(cell, kMaxLines * kMaxLines);
  return std::span(reached_).first(count_);
}

bool CellBoard::is_ko(int cell, std::size_t captured) {
  return captured == 1 && flood(cell, 2) == 1 && count_ == 1;
}

}  // namespace sgfkit::go
