// A board of one byte a point that is only told what changed, and counts liberties on request.
#pragma once

#include <span>
#include <vector>

#include "sgfkit/go/board.h"

namespace sgfkit::go {

class CellBoard {
 public:
  static constexpr auto kEdge = static_cast<Color>(3);

  explicit CellBoard(Size size = {}) { reset(size); }
  void reset(Size size);

  /// Cells lie row by row, with an edge all around.
  int stride() const { return stride_; }
  int cell(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
  std::array<int, 4> beside(int cell) const { return {cell - stride_, cell - 1, cell + 1, cell + stride_}; }

  Color operator[](int cell) const { return cells_[static_cast<std::size_t>(cell)]; }
  std::span<const Color> cells() const { return cells_; }
  void set(Point point, Color color) { cells_[static_cast<std::size_t>(cell(point))] = color; }

  /// Those of the chain on a cell, but it stops counting at `enough`.
  int liberties(int cell, int enough = kMaxLines * kMaxLines);

  /// All the cells of the chain or the empty region on a cell. They last until the next call.
  std::span<const int> region(int cell, int& liberties);

  /// Whether the last move, a stone on `cell` that took just one, may be taken back in the same way.
  bool is_ko(int cell, std::size_t captured);

 private:
  int flood(int cell, int enough);

  int stride_ = 0;
  std::vector<Color> cells_;
  std::vector<std::uint32_t> seen_;  // the number of the flood that last reached each
  std::uint32_t floods_ = 0;
  std::vector<int> reached_;
  std::size_t count_ = 0;  // of those
};

}  // namespace sgfkit::go
