// Whether the player who is said to have resigned is the one who did.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct ResignationCheck {
  bool resigner_moved_last = false;        ///< With a stone. Nearly always it is the winner who has.
  std::optional<double> resigners_lead{};  ///< In points. Not estimated where no lead would matter.
  double odds_of_record = 1;               ///< That a game which ends so is won as recorded.
  bool is_disputed = false;
};

/// Empty unless the game was resigned, and its record is long and sound enough to tell.
std::optional<ResignationCheck> check_resignation(const Record& record);

}  // namespace sgfkit::sgf
