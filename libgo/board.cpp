#include "sgfkit/go/board.h"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "libgo/flood.h"
#include "libgo/require.h"
#include "libgo/rows.h"

namespace sgfkit::go {

Board::Board(Size size) { reset(size); }

void Board::reset(Size size) {
  if (!size.valid()) throw std::invalid_argument("a board has from 1 to 52 lines each way");
  size_ = size;
  hash_ = 0;
  const Row empty{{bit({size.width, 0}) - 1, 0, 0}};
  std::fill_n(std::fill_n(rows_.begin() + kMargin, size.height, empty), kMargin, Row{});
}

void Board::refuse_point() { throw std::invalid_argument("the point is not on the board"); }

// Each point is empty, black or white, and the hash is that of the stones.
bool Board::is_consistent() const {
  std::uint64_t hash = 0;
  for (int y = 0; y < size_.height; ++y) {
    const auto [empty, black, white] = rows_[row_of({0, y})].bits;
    if ((empty ^ black ^ white) != (std::uint64_t{1} << size_.width) - 1 || (black & white) != 0)
      return false;
    for (const Color color : kPlayers)
      each_column(rows_[row_of({0, y})][color], [&](std::size_t x) {
        hash ^= stone_key({static_cast<int>(x), y}, color);
      });
  }
  return hash == hash_;
}

void Board::put(Move move, std::vector<Change>& lifted) {
  require_player(move.color);
  require(at(move.point) == Color::None, "the point is not empty");
  put_unchecked(move, lifted);
  assert(is_consistent());
}

void Board::put_unchecked(Move move, std::vector<Change>& lifted) {
  assert(is_player(move.color) && at(move.point) == Color::None);
  const std::size_t row = row_of(move.point);
  const std::uint64_t stone = bit(move.point);
  rows_[row].turn(stone, Color::None, move.color);
  hash_ ^= stone_key(move.point, move.color);

  const std::size_t first_lifted = lifted.size();
  const Color other = opponent(move.color);
  const auto take_from = [&](std::size_t next_row, std::uint64_t neighbour) {
    if ((neighbour & rows_[next_row][other] & ~beside_empty(rows_, next_row)) != 0)
      lift_if_captured(other, next_row, neighbour, lifted);
  };
  take_from(row - 1, stone);
  take_from(row, stone >> 1U);
  take_from(row, stone << 1U);
  take_from(row + 1, stone);
  if ((stone & beside_empty(rows_, row)) == 0) lift_if_captured(move.color, row, stone, lifted);
  sort_lifted(std::span(lifted).subspan(first_lifted));
}

void Board::edit(std::span<const Placement> placements) {
  for (const auto [point, color] : placements) {
    require_on_board(point, size_);
    require(color == Color::None || is_player(color), "a stone is black or white");
  }
  for (const auto [point, color] : placements) {
    const Color before = at(point);
    if (before != Color::None) hash_ ^= stone_key(point, before);
    if (color != Color::None) hash_ ^= stone_key(point, color);
    rows_[row_of(point)].turn(bit(point), before, color);
  }
}

std::vector<Point> Board::chain(Point point) const {
  std::vector<Point> points;
  if (at(point) == Color::None) return points;
  Rows scratch = rows_;
  Flood flood(scratch, at(point), row_of(point), bit(point));
  flood.spread([](std::size_t, std::uint64_t) { return false; });
  flood.each_point([&](Point stone) { points.push_back(stone); });
  return points;
}

std::vector<Point> Board::stones_without_liberty() const {
  assert(is_consistent());
  Rows scratch = rows_;
  const std::size_t end = kMargin + static_cast<std::size_t>(size_.height);
  for (std::size_t row = kMargin; row < end; ++row) {
    for (const Color color : kPlayers) {
      const std::uint64_t free = scratch[row][color] & beside_empty(rows_, row);
      if (free != 0)
        Flood(scratch, color, row, free).spread([](std::size_t, std::uint64_t) { return false; });
    }
  }
  std::vector<Point> points;
  for (std::size_t row = kMargin; row < end; ++row) {
    each_column(scratch[row][Color::Black] | scratch[row][Color::White], [&](std::size_t x) {
      points.emplace_back(static_cast<int>(x), static_cast<int>(row - kMargin));
    });
  }
  return points;
}

void Board::lift_if_captured(Color color, std::size_t row, std::uint64_t stone, std::vector<Change>& lifted) {
  Flood flood(rows_, color, row, stone);
  const bool is_captured = flood.spread(
      [&](std::size_t at_row, std::uint64_t stones) { return (stones & beside_empty(rows_, at_row)) != 0; });
  flood.repaint(is_captured ? Color::None : color);
  if (!is_captured) return;
  flood.each_point([&](Point point) {
    hash_ ^= stone_key(point, color);
    lifted.push_back({point, color, Color::None});
  });
}

}  // namespace sgfkit::go
