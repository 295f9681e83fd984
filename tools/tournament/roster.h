#pragma once

#include "tools/run/names.h"
#include "tools/tournament/event.h"

namespace sgfkit::tools {

/// Reads the players' CSV file, and adds their spellings to `aliases`. Throws InputError.
Roster read_roster(const std::string& path, Aliases& aliases);

/// Adds those who played and are not listed, and takes missing ranks from the records.
void complete_roster(Event& event);

/// Whether two names differ only by letter case, punctuation, the order of their words, or a slip of the
/// finger.
bool nearly_match(std::string_view one, std::string_view other);

/// Remarks on names that nearly match and never play in the same round.
void remark_on_names(Event& event);

}  // namespace sgfkit::tools
