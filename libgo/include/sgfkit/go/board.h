// Stones on a grid, and what a new stone does to them. Legality is the business of Game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sgfkit/go/types.h"

namespace sgfkit::go {

class Board {
 public:
  /// An empty board. Throws std::invalid_argument unless `size.valid()`.
  explicit Board(Size size = {});

  /// Empties the board and gives it a size, keeping its memory. Throws like the constructor.
  void reset(Size size);

  Size size() const { return size_; }

  /// The stone on a point, which must be on the board.
  Color at(Point point) const { return static_cast<Color>(sites_[index(point)].tag >> kColorShift); }

  /// Equal for equal positions, in every run and on every machine; 0 for the empty board.
  std::uint64_t hash() const { return hash_; }

  /// Puts a stone on an empty point, lifts the chains that it captures, then its own if that has no liberty.
  /// Appends each lifted stone to `lifted`.
  void put(Move move, std::vector<Change>& lifted);

  /// Adds and removes stones, in order, without capturing anything. The points must be on the board.
  void edit(std::span<const Placement> placements);

  /// The stones joined to the one on `point`; none if that point is empty.
  std::vector<Point> chain(Point point) const;

 private:
  friend class Game;

  // A tag is a cell's colour in the high bits and the cell that heads its chain in the low ones, so that one
  // load tells both. Empty cells and the frame around the board head themselves.
  using Tag = std::uint16_t;
  static constexpr unsigned kColorShift = 13;
  static constexpr unsigned kHeadMask = 0xFFF;

  struct Site {
    Tag tag;
    std::uint16_t next;  // a ring through the stones of each chain

    // At a chain's head: its stones times kStone, plus its breaths, which are the pairs of a stone and an
    // empty neighbour. A chain without breath is captured.
    std::uint32_t weight;
  };
  static constexpr std::uint32_t kStone = 1U << 16U;

  std::size_t index(Point point) const { return (point.y + 1U) * stride_ + point.x + 1U; }
  Point point_at(std::size_t cell) const;
  bool is_breathless(std::size_t cell) const {
    return sites_[sites_[cell].tag & kHeadMask].weight % kStone == 0;
  }
  void set_alone(std::size_t cell, Color color);
  bool place(Move move);  // returns whether a chain may have lost its last breath
  void join(std::size_t cell, std::size_t neighbour);
  void capture_around(std::size_t cell, std::vector<Change>& lifted);
  void lift(std::size_t cell, std::vector<Change>& lifted);
  void rebuild_chains();

  Size size_;
  std::size_t stride_ = 0;
  std::uint64_t hash_ = 0;
  std::vector<Site> sites_;
};

/// The usual points of a fixed handicap, or none where the board has no such custom for that many stones.
std::vector<Point> handicap_points(Size size, int stones);

/// The dotted points of a board.
std::vector<Point> star_points(Size size);

}  // namespace sgfkit::go
