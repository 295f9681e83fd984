// A board of one byte a point that is only told what changed, and counts liberties on request.
#pragma once

#include <span>

#include "libgo/grid.h"

namespace sgfkit::go {

class CellBoard {
 public:
  explicit CellBoard(Size size = {});

  const Grid& grid() const { return grid_; }
  void clear();

  Color operator[](Cell cell) const { return stones_[cell]; }
  std::span<const Color> cells() const { return {&stones_[0], reached_.size()}; }
  void set(Point point, Color color) { stones_[grid_.cell(point)] = color; }

  /// Those of the chain on a cell, but it stops counting at `enough`.
  int liberties(Cell cell, int enough = kMaxLines * kMaxLines);

  /// All the cells of the chain or the empty region on a cell. They last until the next call.
  std::span<const Cell> region(Cell cell, int& liberties);

  /// Whether the last move, a stone on `cell` that took just one, may be taken back in the same way.
  bool is_ko(Cell cell, std::size_t captured);

 private:
  Grid grid_;
  Plane<Color> stones_ = grid_.plane(kEdge);
  Plane<std::uint32_t> seen_ = grid_.plane(0U);  // the number of the flood that last reached each
  std::uint32_t floods_ = 0;
  std::vector<Cell> reached_;
  std::size_t count_ = 0;  // of those
};

}  // namespace sgfkit::go
