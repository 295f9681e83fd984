#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// How the main line begins, as far as the replay must know.
struct Start {
  std::vector<go::Placement> implied;  ///< Handicap stones that HA promises and nothing places.
  int free_moves = 0;                  ///< Black's opening moves that are handicap stones.
  go::Color first = go::Color::None;   ///< Who must move first; None if either may.
};

/// Holds HA against the stones and the first moves, and settles `record.info.handicap`.
Start settle_handicap(Record& record);

}  // namespace sgfkit::sgf
