// Notices headers that cannot all be true, which is how a dialect that we do not know shows itself.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Warns of a komi, margin or date that no game has. For a record that has been replayed.
void check_plausibility(Record& record);

}  // namespace sgfkit::sgf
