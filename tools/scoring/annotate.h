// Writes a count into its record.
#pragma once

#include "tools/scoring/scorer.h"

namespace sgfkit::tools {

struct Permission {
  bool replace = false;  ///< A recorded result that disagrees, and marks that are there.
  bool unsure = false;
};

/// The edits that put in RE, TB and TW, and under XF the moves that the count added. None where that is not
/// permitted.
std::vector<sgf::Edit> annotate(const sgf::Record& record, const Scoring& scoring, Permission permission);

}  // namespace sgfkit::tools
