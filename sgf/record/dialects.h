// The ways in which servers, archives and people depart from SGF's values.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Rewrites the header into SGF's own forms. Each change is a diagnostic, and so is each value
/// that is not understood.
/// Returns whether komi or margin was given in stones, as only Chinese counting does.
bool translate_dialects(const ReadOptions& options, Record& record);

}  // namespace sgfkit::sgf
