// A board's points as plain numbers inside a frame, for code that walks and floods.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sgfkit/go/board.h"

namespace sgfkit::go {

using Cell = int;

/// Part of the frame, so never a point.
inline constexpr Cell kNoCell = 0;

/// The colour of the frame's cells.
inline constexpr auto kEdge = static_cast<Color>(3);

/// A value for every cell. Use Flag for truth values.
template <typename T>
class Plane {
 public:
  Plane() = default;
  Plane(int cells, const T& value) : values_(static_cast<std::size_t>(cells), value) {}

  T& operator[](Cell cell) { return values_[static_cast<std::size_t>(cell)]; }
  const T& operator[](Cell cell) const { return values_[static_cast<std::size_t>(cell)]; }
  bool operator==(const Plane&) const = default;

 private:
  std::vector<T> values_;
};

/// A bool that std::vector stores as it is.
struct Flag {
  bool value = false;

  constexpr Flag(bool truth = false) : value(truth) {}  // NOLINT(google-explicit-constructor)
  constexpr operator bool() const { return value; }     // NOLINT(google-explicit-constructor)
};

class Grid {
 public:
  explicit Grid(Size size) : size_(size), stride_(size.width + 1) {
    points_.reserve(static_cast<std::size_t>(size.area()));
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) points_.push_back(cell({x, y}));
    }
  }

  Size size() const { return size_; }
  int stride() const { return stride_; }

  /// With the frame.
  int cell_count() const { return stride_ * (size_.height + 2) + 1; }

  /// The cells on the board, row by row.
  const std::vector<Cell>& cells() const { return points_; }

  Cell cell(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
  Point point(Cell cell) const { return {cell % stride_ - 1, cell / stride_ - 1}; }

  std::array<Cell, 4> around(Cell cell) const { return {cell - stride_, cell - 1, cell + 1, cell + stride_}; }
  std::array<Cell, 4> diagonals(Cell cell) const {
    return {cell - stride_ - 1, cell - stride_ + 1, cell + stride_ - 1, cell + stride_ + 1};
  }

  template <typename T>
  Plane<T> plane(const T& value = {}) const {
    return {cell_count(), value};
  }

  /// The marked cells as points, sorted.
  std::vector<Point> points(const Plane<Flag>& marked) const {
    std::vector<Point> found;
    for (int x = 0; x < size_.width; ++x) {
      for (int y = 0; y < size_.height; ++y) {
        if (marked[cell({x, y})]) found.emplace_back(x, y);
      }
    }
    return found;
  }

  /// The stones of a board of this size, in a frame of kEdge.
  Plane<Color> stones(const Board& board) const {
    Plane<Color> colors = plane(kEdge);
    for (const Cell each : points_) colors[each] = board.at(point(each));
    return colors;
  }

  /// How many of a cell's four neighbours pass a test.
  template <typename Test>
  int count_around(Cell cell, Test test) const {
    int count = 0;
    for (const Cell neighbour : around(cell)) count += test(neighbour) ? 1 : 0;
    return count;
  }

  /// The cells reached from `start` by steps that `may_step(from, to)` allows; it must refuse the frame.
  /// Cells that are `seen` are left out, and those reached become so.
  template <typename Step>
  std::vector<Cell> flood(Cell start, Plane<Flag>& seen, Step may_step) const {
    if (seen[start]) return {};
    std::vector<Cell> reached{start};
    seen[start] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Cell from = reached[next];
      for (const Cell to : around(from)) {
        if (seen[to] || !may_step(from, to)) continue;
        seen[to] = true;
        reached.push_back(to);
      }
    }
    return reached;
  }

  /// The connected sets among the cells that pass a test, which must refuse the frame.
  template <typename Test>
  std::vector<std::vector<Cell>> components(Test inside) const {
    std::vector<std::vector<Cell>> found;
    Plane<Flag> seen = plane<Flag>();
    for (const Cell each : points_) {
      if (!seen[each] && inside(each))
        found.push_back(flood(each, seen, [&](Cell, Cell to) { return inside(to); }));
    }
    return found;
  }

 private:
  Size size_;
  int stride_;
  std::vector<Cell> points_;
};

}  // namespace sgfkit::go
