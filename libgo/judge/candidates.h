// The counts of the whole board that the judge chooses among.
#pragma once

#include <optional>
#include <vector>

#include "libgo/finish/strategies.h"

namespace sgfkit::go {

struct Candidate : BoardCount {
  /// A bit for each of the position's most doubtful groups whose verdict is not the likelier one.
  unsigned flipped = 0;
  float status_odds = 0;  ///< The probability of all verdicts on life and death that lead to its margin.
  bool is_left_unfinished = false;  ///< Counted as it stands, although the record ends without a pass.
};

/// The likeliest dead stones come first: with `results`, that is their reference.
std::vector<Candidate> find_candidates(FinalPosition& position, const StrategyResults* results);

/// For training: the likeliest dead stones that lead to a known margin, if any do.
std::optional<BoardCount> explain_margin(FinalPosition& position, Amount margin);

}  // namespace sgfkit::go
