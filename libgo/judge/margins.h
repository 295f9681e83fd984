#pragma once

#include <algorithm>

#include "sgfkit/go/ending.h"

namespace sgfkit::go {

/// 0 for a margin that is too unlikely to be listed.
inline double odds_of_margin(Amount margin, const Ending& ending) {
  const auto listed = std::ranges::find(ending.margins, margin, &LikelyMargin::margin);
  return listed != ending.margins.end() ? listed->probability : 0;
}

}  // namespace sgfkit::go
