// Writes a count into its record.
#pragma once

#include "sgf/analysis/audit/scorer.h"

namespace sgfkit::sgf {

struct AnnotateOptions {
  bool replace = false;  ///< A recorded result that disagrees, and marks that are there.
  bool unsure = false;
};

/// Why a count may not be written.
enum class WriteObstacle : std::uint8_t { None, NoCount, Unsure, OtherResult };
WriteObstacle find_obstacle(const Record& record, const Scoring& scoring, AnnotateOptions options);

/// The edits that put in RE, TB and TW, and under XF the moves that the count added. None where there is an
/// obstacle.
std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options);

}  // namespace sgfkit::sgf
