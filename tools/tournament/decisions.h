#pragma once

#include "tools/run/names.h"
#include "tools/tournament/event.h"

namespace sgfkit::tools {

/// Applies the director's CSV file: results that settle records, byes, and games without a record.
/// Throws InputError for a row that is unclear or fits nothing.
void apply_decisions(const std::string& path, const Aliases& aliases, Event& event);

}  // namespace sgfkit::tools
