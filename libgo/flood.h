#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "libgo/rows.h"
#include "sgfkit/go/board.h"

namespace sgfkit::go {

/// Spreads through a chain, several stones of a row at a time. It takes the stones out of the rows as it
/// goes, which is how it knows where it has been.
class Board::Flood {
 public:
  Flood(Rows& rows, Color color, std::size_t row, std::uint64_t stone) : rows_(rows), color_(color) {
    take(row, stone);
  }

  /// Returns false as soon as `stops_at(row, stones)`, and true once it has the whole chain.
  template <typename Test>
  bool spread(Test stops_at) {
    for (std::size_t done = 0; done < count_; ++done) {
      const auto [row, stones] = pieces_[done];
      if (stops_at(row, stones)) return false;
      take(row - 1, stones);
      take(row, beside(stones));
      take(row + 1, stones);
    }
    return true;
  }

  /// Gives the points that were taken to a colour, or to None.
  void repaint(Color color) {
    for (const auto [row, stones] : std::span(pieces_).first(count_)) rows_[row][color] |= stones;
  }

  template <typename Visit>
  void each_point(Visit visit) const {
    for (const Piece& piece : std::span(pieces_).first(count_)) {
      each_column(piece.stones, [&](std::size_t x) {
        visit(Point(static_cast<int>(x), static_cast<int>(piece.row - kMargin)));
      });
    }
  }

 private:
  struct Piece {
    std::size_t row;
    std::uint64_t stones;
  };

  void take(std::size_t row, std::uint64_t reach) {
    const std::uint64_t stones = rows_[row][color_] & reach;
    rows_[row][color_] ^= stones;
    pieces_[count_] = {row, stones};
    count_ += stones != 0 ? 1 : 0;
  }

  Rows& rows_;
  Color color_;
  std::size_t count_ = 0;
  std::array<Piece, kMaxLines * kMaxLines + 1> pieces_;
};

}  // namespace sgfkit::go
