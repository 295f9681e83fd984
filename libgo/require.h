// The checks with which public functions begin.
#pragma once

#include <stdexcept>

#include "sgfkit/go/types.h"

namespace sgfkit::go {

inline void require(bool holds, const char* promise) {
  if (!holds) [[unlikely]]
    throw std::invalid_argument(promise);
}

inline void require_player(Color color) { require(is_player(color), "a move is Black's or White's"); }

inline void require_on_board(Point point, Size size) {
  require(size.contains(point), "the point is not on the board");
}

}  // namespace sgfkit::go
