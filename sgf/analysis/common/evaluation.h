// An engine's verdicts on the positions of a main line.
#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Both are from Black's side.
struct Evaluation {
  double win_rate = 0;
  go::Amount lead{};
  bool is_known = true;  ///< Not so between handicap stones that were entered as moves.
};

/// The position before the first move, and after each. It may end before the game does.
using Evaluations = std::vector<Evaluation>;

/// Whether there is a verdict on a move, counted from 1.
inline bool is_judged(const Evaluations& all, std::size_t number) {
  return number > 0 && number < all.size() && all[number - 1].is_known;
}

/// By how much a move, counted from 1, lowered its player's lead. It is negative where the engine had
/// expected less.
inline go::Amount points_lost(const Evaluations& all, std::size_t number, go::Color color) {
  return (all[number - 1].lead - all[number].lead) * go::sign(color);
}

}  // namespace sgfkit::sgf
