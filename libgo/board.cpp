#include "sgfkit/go/board.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

constexpr unsigned kFrame = 3;  // the "colour" of the cells around the board
constexpr std::size_t kMaxCells = std::size_t{kMaxLines + 1} * (kMaxLines + 2) + 1;

// Cells without a stone lose and gain breaths like chains, which spares put() its branches. Starting from
// this many, they never reach zero.
constexpr std::int16_t kBreathless = 8;

constexpr auto kZobrist = [] {
  std::array<std::uint64_t, 2 * kMaxCells> keys{};
  Random random(19);
  for (std::uint64_t& key : keys) key = random.next();
  return keys;
}();

constexpr std::uint64_t key(std::size_t cell, Color color) {
  return kZobrist[2 * cell + static_cast<std::size_t>(color) - 1];
}

constexpr std::array<std::size_t, 4> around(std::size_t cell, std::size_t stride) {
  return {cell - stride, cell - 1, cell + 1, cell + stride};
}

}  // namespace

Board::Board(Size size) { reset(size); }

void Board::reset(Size size) {
  if (!size.valid()) throw std::invalid_argument("a board has from 1 to 52 lines each way");
  size_ = size;
  stride_ = static_cast<std::size_t>(size.width) + 1;
  hash_ = 0;
  const std::size_t cells = stride_ * (static_cast<std::size_t>(size.height) + 2) + 1;
  tags_.resize(cells);
  next_.resize(cells);
  stones_.resize(cells);
  breaths_.assign(cells, kBreathless);

  constexpr Tag kFrameBits = kFrame << kColorShift;
  Tag head = 0;
  for (Tag& tag : tags_) tag = head++;
  for (std::size_t cell = 0; cell < cells; cell += stride_) tags_[cell] |= kFrameBits;
  for (std::size_t x = 0; x < stride_; ++x) {
    tags_[x] |= kFrameBits;
    tags_[cells - 1 - x] |= kFrameBits;
  }
}

// Most moves join at most one chain and capture nothing. That path has no branch to mispredict.
void Board::put(Move move, std::vector<Change>& lifted) {
  const std::size_t cell = index(move.point);
  const auto color = static_cast<unsigned>(move.color);
  const std::array<std::size_t, 4> neighbours = around(cell, stride_);
  hash_ ^= key(cell, move.color);
  start_chain(cell, move.color);

  std::array<unsigned, 4> tags{};
  unsigned any_friend = 0;      // the OR of the friendly tags
  unsigned every_friend = ~0U;  // and their AND: equal where there is just one such chain
  int empty = 0;
  for (std::size_t side = 0; side < 4; ++side) {
    const unsigned tag = tags[side] = tags_[neighbours[side]];
    const unsigned friendly = 0U - static_cast<unsigned>(tag >> kColorShift == color);
    any_friend |= tag & friendly;
    every_friend &= tag | ~friendly;
    empty += static_cast<int>(tag <= kHeadMask);
    --breaths_[tag & kHeadMask];
  }

  if ((any_friend & ~every_friend) == 0) {
    const unsigned own = any_friend | (tags_[cell] & (0U - static_cast<unsigned>(any_friend == 0)));
    const std::size_t head = own & kHeadMask;
    tags_[cell] = static_cast<Tag>(own);
    next_[cell] = next_[head];
    next_[head] = static_cast<std::uint16_t>(cell);
    breaths_[head] = static_cast<std::int16_t>(breaths_[head] + empty);
    ++stones_[head];
  } else {
    breaths_[cell] = static_cast<std::int16_t>(empty);
    for (const std::size_t neighbour : neighbours) join(cell, neighbour);
  }

  int fewest = breaths_[tags_[cell] & kHeadMask];
  for (const unsigned tag : tags) fewest = std::min<int>(fewest, breaths_[tag & kHeadMask]);
  if (fewest > 0) return;

  for (const std::size_t neighbour : neighbours) {
    const unsigned tag = tags_[neighbour];
    if (tag >> kColorShift != color && breaths_[tag & kHeadMask] == 0) lift(neighbour, lifted);
  }
  if (breaths_[tags_[cell] & kHeadMask] == 0) lift(cell, lifted);
}

void Board::edit(std::span<const Placement> placements) {
  for (const Placement& placement : placements) {
    const std::size_t cell = index(placement.point);
    if (at(placement.point) != Color::None) hash_ ^= key(cell, at(placement.point));
    if (placement.color != Color::None) hash_ ^= key(cell, placement.color);
    start_chain(cell, placement.color);
  }
  rebuild_chains();
}

std::vector<Point> Board::chain(Point point) const {
  std::vector<Point> points;
  if (at(point) == Color::None) return points;
  std::size_t cell = index(point);
  do {
    points.push_back(point_at(cell));
    cell = next_[cell];
  } while (cell != index(point));
  return points;
}

Point Board::point_at(std::size_t cell) const {
  const auto offset = static_cast<int>(cell);
  const auto stride = static_cast<int>(stride_);
  return {offset % stride - 1, offset / stride - 1};
}

void Board::start_chain(std::size_t cell, Color color) {
  tags_[cell] = static_cast<Tag>(static_cast<std::size_t>(color) << kColorShift | cell);
  next_[cell] = static_cast<std::uint16_t>(cell);
  stones_[cell] = 1;
  breaths_[cell] = 0;
}

// Merges the chains of two cells if they differ and have one colour. The smaller takes the larger's tag.
void Board::join(std::size_t cell, std::size_t neighbour) {
  Tag kept = tags_[neighbour];
  Tag lost = tags_[cell];
  if (kept == lost || (kept ^ lost) > kHeadMask) return;
  if (stones_[kept & kHeadMask] < stones_[lost & kHeadMask]) std::swap(kept, lost);
  const std::size_t head = kept & kHeadMask;
  const std::size_t other = lost & kHeadMask;
  stones_[head] = static_cast<std::uint16_t>(stones_[head] + stones_[other]);
  breaths_[head] = static_cast<std::int16_t>(breaths_[head] + breaths_[other]);
  breaths_[other] = kBreathless;
  for (std::size_t stone = other; tags_[stone] == lost; stone = next_[stone]) tags_[stone] = kept;
  std::swap(next_[head], next_[other]);
}

void Board::lift(std::size_t cell, std::vector<Change>& lifted) {
  const auto color = static_cast<Color>(tags_[cell] >> kColorShift);
  std::size_t stone = cell;
  do {
    hash_ ^= key(stone, color);
    lifted.push_back({point_at(stone), color, Color::None});
    tags_[stone] = static_cast<Tag>(stone);
    for (const std::size_t neighbour : around(stone, stride_)) ++breaths_[tags_[neighbour] & kHeadMask];
    stone = next_[stone];
  } while (stone != cell);
  do {
    breaths_[stone] = kBreathless;
    stone = next_[stone];
  } while (stone != cell);
}

void Board::rebuild_chains() {
  std::ranges::fill(breaths_, kBreathless);
  for (std::size_t cell = stride_; cell + stride_ < tags_.size(); ++cell) {
    const unsigned color = tags_[cell] >> kColorShift;
    if (color == 0 || color == kFrame) continue;
    start_chain(cell, static_cast<Color>(color));
    for (const std::size_t neighbour : around(cell, stride_)) {
      if (tags_[neighbour] <= kHeadMask) ++breaths_[cell];
    }
    join(cell, cell - 1);
    join(cell, cell - stride_);
  }
}

}  // namespace sgfkit::go
