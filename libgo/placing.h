// The innermost step of a replay, where both Board and Game can inline it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "libgo/random.h"
#include "sgfkit/go/board.h"

namespace sgfkit::go {

inline constexpr std::size_t kMaxCells = std::size_t{kMaxLines + 1} * (kMaxLines + 2) + 1;

inline constexpr auto kZobrist = [] {
  std::array<std::uint64_t, 2 * kMaxCells> keys{};
  Random random(19);
  for (std::uint64_t& key : keys) key = random.next();
  return keys;
}();

constexpr std::uint64_t stone_key(std::size_t cell, Color color) {
  return kZobrist[2 * cell + static_cast<std::size_t>(color) - 1];
}

constexpr std::array<std::size_t, 4> around(std::size_t cell, std::size_t stride) {
  return {cell - stride, cell - 1, cell + 1, cell + stride};
}

// Merges the chains of two cells if they differ and have one colour. The smaller takes the larger's tag.
inline void Board::join(std::size_t cell, std::size_t neighbour) {
  const unsigned one = sites_[cell].tag;
  const unsigned other = sites_[neighbour].tag;
  if (one == other || (one ^ other) > kHeadMask) return;
  const unsigned swaps = sites_[one & kHeadMask].weight < sites_[other & kHeadMask].weight ? ~0U : 0U;
  const unsigned kept = one ^ ((one ^ other) & swaps);
  Site& head = sites_[kept & kHeadMask];
  Site& former_head = sites_[(kept ^ one ^ other) & kHeadMask];
  constexpr std::uint32_t kAtOnce = 4;
  Site* stone = &former_head;
  // Going round a small ring more than once does no harm, and is cheaper than guessing wrong where it ends.
  for (std::uint32_t done = 0; done < former_head.weight / kStone; done += kAtOnce) {
    for (std::uint32_t step = 0; step < kAtOnce; ++step) {
      stone->tag = static_cast<Tag>(kept);
      stone = &sites_[stone->next];
    }
  }
  head.weight += former_head.weight;
  std::swap(head.next, former_head.next);
}

// Most moves join at most one chain and capture nothing. That path has no branch to mispredict.
[[gnu::always_inline]] inline bool Board::place(Move move) {
  Site* const sites = sites_.data();
  const std::size_t cell = index(move.point);
  const std::array<std::size_t, 4> neighbours = around(cell, stride_);
  const unsigned color_bits = static_cast<unsigned>(move.color) << kColorShift;
  hash_ ^= stone_key(cell, move.color);

  // With the mover's colour taken out, a friend's tag is its head, and every other tag is larger.
  std::array<unsigned, 4> relative{};
  std::uint32_t gained = kStone;
  std::uint32_t borrows = 0;  // taking one more from a weight without breaths sets its bit 15
  for (std::size_t side = 0; side < 4; ++side) {
    const unsigned tag = sites[neighbours[side]].tag;
    relative[side] = tag ^ color_bits;
    gained += tag <= kHeadMask ? 1U : 0U;
    borrows |= --sites[tag & kHeadMask].weight - 1;
  }

  // The cell itself ranks after any friend and before anything else. Empty, it is a ring of its own, so the
  // same steps start a chain and extend one.
  const unsigned alone = (kHeadMask + 1) | static_cast<unsigned>(cell);
  const unsigned best =
      std::min(std::min(std::min(relative[0], relative[1]), std::min(relative[2], relative[3])), alone);
  const unsigned head = best & kHeadMask;
  const std::uint32_t weight = gained + (sites[head].weight & (best / (kHeadMask + 1) - 1));
  sites[cell].next = std::exchange(sites[head].next, static_cast<std::uint16_t>(cell));
  sites[cell].tag = static_cast<Tag>(color_bits | head);
  sites[head].weight = weight;

  unsigned other_friends = 0;  // a bit for each side
  for (std::size_t side = 4; side-- > 0;)
    other_friends += other_friends + ((relative[side] ^ head) - 1 < kHeadMask ? 1U : 0U);
  for (; other_friends != 0; other_friends &= other_friends - 1) {
    join(cell, neighbours[static_cast<std::size_t>(std::countr_zero(other_friends))]);
  }
  return ((borrows | (weight - 1)) & kStone / 2) != 0;
}

}  // namespace sgfkit::go
