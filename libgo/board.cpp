#include "sgfkit/go/board.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "libgo/placing.h"

namespace sgfkit::go {
namespace {

constexpr unsigned kFrame = 3;  // the "colour" of the cells around the board

// Cells without a stone lose and gain breaths like chains, which spares place() its branches. Starting from
// this many, they never reach zero.
constexpr std::uint32_t kSpareBreaths = 8;

}  // namespace

Board::Board(Size size) { reset(size); }

void Board::reset(Size size) {
  if (!size.valid()) throw std::invalid_argument("a board has from 1 to 52 lines each way");
  size_ = size;
  stride_ = static_cast<std::size_t>(size.width) + 1;
  hash_ = 0;
  const std::size_t cells = stride_ * (static_cast<std::size_t>(size.height) + 2) + 1;
  sites_.resize(cells);
  Tag head = 0;
  for (Site& site : sites_) {
    site = {head, head, kSpareBreaths};
    ++head;
  }
  constexpr Tag kFrameBits = kFrame << kColorShift;
  for (std::size_t cell = 0; cell < cells; cell += stride_) sites_[cell].tag |= kFrameBits;
  for (std::size_t x = 0; x < stride_; ++x) {
    sites_[x].tag |= kFrameBits;
    sites_[cells - 1 - x].tag |= kFrameBits;
  }
}

void Board::put(Move move, std::vector<Change>& lifted) {
  if (place(move)) capture_around(index(move.point), lifted);
}

void Board::edit(std::span<const Placement> placements) {
  for (const Placement& placement : placements) {
    const std::size_t cell = index(placement.point);
    if (at(placement.point) != Color::None) hash_ ^= stone_key(cell, at(placement.point));
    if (placement.color != Color::None) hash_ ^= stone_key(cell, placement.color);
    set_alone(cell, placement.color);
  }
  rebuild_chains();
}

std::vector<Point> Board::chain(Point point) const {
  std::vector<Point> points;
  if (at(point) == Color::None) return points;
  std::size_t cell = index(point);
  do {
    points.push_back(point_at(cell));
    cell = sites_[cell].next;
  } while (cell != index(point));
  return points;
}

Point Board::point_at(std::size_t cell) const {
  const auto offset = static_cast<int>(cell);
  const auto stride = static_cast<int>(stride_);
  return {offset % stride - 1, offset / stride - 1};
}

void Board::set_alone(std::size_t cell, Color color) {
  sites_[cell] = {static_cast<Tag>(static_cast<std::size_t>(color) << kColorShift | cell),
                  static_cast<std::uint16_t>(cell), kStone};
}

void Board::capture_around(std::size_t cell, std::vector<Change>& lifted) {
  for (const std::size_t neighbour : around(cell, stride_)) {
    if (is_breathless(neighbour) && sites_[neighbour].tag != sites_[cell].tag) lift(neighbour, lifted);
  }
  if (is_breathless(cell)) lift(cell, lifted);
}

void Board::lift(std::size_t cell, std::vector<Change>& lifted) {
  const auto color = static_cast<Color>(sites_[cell].tag >> kColorShift);
  std::size_t stone = cell;
  do {
    hash_ ^= stone_key(stone, color);
    lifted.push_back({point_at(stone), color, Color::None});
    sites_[stone].tag = static_cast<Tag>(stone);
    for (const std::size_t neighbour : around(stone, stride_))
      ++sites_[sites_[neighbour].tag & kHeadMask].weight;
    stone = sites_[stone].next;
  } while (stone != cell);
  do {
    sites_[stone].weight = kSpareBreaths;
    stone = std::exchange(sites_[stone].next, static_cast<std::uint16_t>(stone));
  } while (stone != cell);
}

void Board::rebuild_chains() {
  for (Site& site : sites_) site.weight = kSpareBreaths;
  for (std::size_t cell = stride_; cell + stride_ < sites_.size(); ++cell) {
    const unsigned color = sites_[cell].tag >> kColorShift;
    if (color == 0 || color == kFrame) continue;
    set_alone(cell, static_cast<Color>(color));
    for (const std::size_t neighbour : around(cell, stride_)) {
      if (sites_[neighbour].tag <= kHeadMask) ++sites_[cell].weight;
    }
    join(cell, cell - 1);
    join(cell, cell - stride_);
  }
}

}  // namespace sgfkit::go
