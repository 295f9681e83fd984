// The eight ways to turn and mirror a board.
#pragma once

#include <array>

#include "sgfkit/go/types.h"

namespace sgfkit::go {

/// Mirrors first, then swaps the axes.
struct Symmetry {
  bool flips_x = false;
  bool flips_y = false;
  bool transposes = false;

  bool operator==(const Symmetry&) const = default;

  constexpr Size apply(Size size) const { return transposes ? Size{size.height, size.width} : size; }

  constexpr Point apply(Point point, Size size) const {
    const int x = flips_x ? size.width - 1 - point.x : point.x;
    const int y = flips_y ? size.height - 1 - point.y : point.y;
    return transposes ? Point(y, x) : Point(x, y);
  }

  constexpr Symmetry inverse() const { return transposes ? Symmetry{flips_y, flips_x, true} : *this; }
};

/// The identity comes first.
inline constexpr auto kSymmetries = [] {
  std::array<Symmetry, 8> all{};
  for (unsigned bits = 0; bits < all.size(); ++bits)
    all[bits] = {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
  return all;
}();

}  // namespace sgfkit::go
