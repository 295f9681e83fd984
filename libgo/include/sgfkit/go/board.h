// Stones on a grid, and what a new stone does to them. Legality is the business of Game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sgfkit/go/types.h"

namespace sgfkit::go {

/// Every function throws std::invalid_argument for a point off the board or a colour that makes no sense, and
/// then changes nothing.
class Board {
 public:
  /// An empty board. Throws std::invalid_argument unless `size.valid()`.
  explicit Board(Size size = {});

  /// Empties the board and gives it a size, keeping its memory. Throws like the constructor.
  void reset(Size size);

  Size size() const { return size_; }

  Color at(Point point) const {
    if (!size_.contains(point)) [[unlikely]]
      refuse_point();
    const Row& row = rows_[row_of(point)];
    return static_cast<Color>((row[Color::Black] >> point.x & 1U) | (row[Color::White] >> point.x & 1U)
                                                                        << 1U);
  }

  /// Equal for equal positions, in every run and on every machine; 0 for the empty board.
  std::uint64_t hash() const { return hash_; }

  /// Puts a stone on an empty point, lifts the chains that it captures, then its own if that has no liberty.
  /// Appends each lifted stone to `lifted`.
  void put(Move move, std::vector<Change>& lifted);

  /// Adds and removes stones, in order, without capturing anything.
  void edit(std::span<const Placement> placements);

  /// The stones joined to the one on `point`; none if that point is empty.
  std::vector<Point> chain(Point point) const;

  /// The stones of chains that have no liberty, row by row. Only edit() can leave any.
  std::vector<Point> stones_without_liberty() const;

 private:
  friend class Game;

  // For each colour, and None for the empty points, a bit for each column.
  struct Row {
    std::array<std::uint64_t, 3> bits;

    std::uint64_t& operator[](Color color) { return bits[static_cast<std::size_t>(color)]; }
    std::uint64_t operator[](Color color) const { return bits[static_cast<std::size_t>(color)]; }

    void turn(std::uint64_t point, Color from, Color to) {
      (*this)[from] ^= point;
      (*this)[to] ^= point;
    }
  };

  // Rows without any bit above and below the board spare the tests for its edge.
  static constexpr std::size_t kMargin = 2;
  using Rows = std::array<Row, kMaxLines + 2 * kMargin>;

  class Flood;
  class Lookahead;

  [[noreturn]] static void refuse_point();
  void put_unchecked(Move move, std::vector<Change>& lifted);
  bool is_consistent() const;
  static std::size_t row_of(Point point) { return point.y + kMargin; }
  static std::uint64_t beside_empty(const Rows& rows, std::size_t row);
  void lift_if_captured(Color color, std::size_t row, std::uint64_t stone, std::vector<Change>& lifted);

  Size size_;
  std::uint64_t hash_ = 0;
  Rows rows_{};
};

/// The usual points of a fixed handicap, or none where the board has no such custom for that many stones.
std::vector<Point> handicap_points(Size size, int stones);

/// The dotted points of a board.
std::vector<Point> star_points(Size size);

}  // namespace sgfkit::go
