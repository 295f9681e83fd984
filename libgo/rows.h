// The board as rows of bits: what Board, Game and their helpers share.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "libgo/random.h"
#include "sgfkit/go/types.h"

namespace sgfkit::go {

inline constexpr auto kZobrist = [] {
  std::array<std::array<std::uint64_t, 2 * std::size_t{kMaxLines}>, kMaxLines> keys{};
  Random random(19);
  for (auto& row : keys) {
    for (std::uint64_t& key : row) key = random.next();
  }
  return keys;
}();

constexpr std::uint64_t stone_key(Point point, Color color) {
  return kZobrist[point.y][std::size_t{2} * point.x + static_cast<std::size_t>(color) - 1];
}

/// A point within its row.
constexpr std::uint64_t bit(Point point) { return std::uint64_t{1} << point.x; }

/// The points to the left and right of some points of a row.
template <typename Bits>
constexpr Bits beside(Bits points) {
  return points << 1U | points >> 1U;
}

template <typename Visit>
constexpr void each_column(std::uint64_t points, Visit visit) {
  for (; points != 0; points &= points - 1) visit(static_cast<std::size_t>(std::countr_zero(points)));
}

}  // namespace sgfkit::go
