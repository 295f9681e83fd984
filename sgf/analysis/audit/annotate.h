// Writes a count into its record.
#pragma once

#include "sgf/analysis/audit/scorer.h"

namespace sgfkit::sgf {

struct AnnotateOptions {
  bool replace = false;  ///< A recorded result that disagrees, and marks that are there.
  bool unsure = false;
};

/// The edits that put in RE, TB and TW, and under XF the moves that the count added. None where that is not
/// permitted.
std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options);

}  // namespace sgfkit::sgf
