// The ways in which servers, archives and people depart from SGF's values.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Rewrites the header into SGF's own forms. Each change is a diagnostic with a repair.
/// Returns whether komi or margin was given in stones, as only Chinese counting does.
bool translate_dialects(Record& record);

/// Changes the axes on which a server's rules differ from those that its records name.
void adapt_rules_to_server(Record& record);

}  // namespace sgfkit::sgf
