// Writes a count into its record.
#pragma once

#include "sgf/analysis/audit/scorer.h"

namespace sgfkit::sgf {

struct AnnotateOptions {
  bool replace = false;  ///< A recorded result that disagrees, and marks that are there.
  bool unsure = false;
  bool is_accepted = false;  ///< A person vouches for the count, even where they have changed nothing.
};

/// Why a count may not be written.
enum class WriteObstacle : std::uint8_t { None, NoCount, Unsure, OtherResult, OtherMarks };
WriteObstacle find_obstacle(const Record& record, const Scoring& scoring, AnnotateOptions options);

/// The edits that put in the result, the count, and the terms that it rests on. None where there is an
/// obstacle.
std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options);

}  // namespace sgfkit::sgf
