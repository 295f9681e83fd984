// The board as rows of bits: what Board, Game and their helpers share.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "libgo/random.h"
#include "sgfkit/go/board.h"

namespace sgfkit::go {

inline constexpr auto kZobrist = [] {
  std::array<std::array<std::uint64_t, 128>, kMaxLines> keys{};  // a power of two is quicker to index
  Random random(19);
  for (auto& row : keys) {
    for (std::size_t index = 0; index < 2 * std::size_t{kMaxLines}; ++index) row[index] = random.next();
  }
  return keys;
}();

constexpr std::uint64_t stone_key(Point point, Color color) {
  return kZobrist[point.y][std::size_t{2} * point.x + static_cast<std::size_t>(color) - 1];
}

/// A point within its row.
constexpr std::uint64_t bit(Point point) { return std::uint64_t{1} << point.x; }

/// The points to the left and right of some points of a row.
constexpr std::uint64_t beside(std::uint64_t points) { return points << 1U | points >> 1U; }

inline std::uint64_t Board::beside_empty(const Rows& rows, std::size_t row) {
  return rows[row - 1][Color::None] | beside(rows[row][Color::None]) | rows[row + 1][Color::None];
}

/// Gives a move's captures one order, however they were found.
inline void sort_lifted(std::span<Change> lifted) {
  const auto place = [](const Change& change) { return change.point.y * 256 + change.point.x; };
  for (std::size_t sorted = 1; sorted < lifted.size(); ++sorted) {
    const Change next = lifted[sorted];
    std::size_t at = sorted;
    for (; at > 0 && place(lifted[at - 1]) > place(next); --at) lifted[at] = lifted[at - 1];
    lifted[at] = next;
  }
}

template <typename Visit>
constexpr void each_column(std::uint64_t points, Visit visit) {
  for (; points != 0; points &= points - 1) visit(static_cast<std::size_t>(std::countr_zero(points)));
}

}  // namespace sgfkit::go
