// What a record says, apart from its board, against counting it.
#pragma once

#include "sgf/analysis/audit/scorer.h"

namespace sgfkit::sgf {

/// It stands in for one that is missing.
inline constexpr go::Amount kLargestUsualKomi = go::Amount::from_hundredths(750);

/// Why the game has ended without a count.
Scoring::Reason reason_to_skip(const Record& record);

/// The first thing that makes any count of the record doubtful, however clear its board.
Scoring::Reason reason_to_doubt(const Record& record);

/// Whether it was, before it was repaired.
bool is_cut_off(const Record& record);

}  // namespace sgfkit::sgf
