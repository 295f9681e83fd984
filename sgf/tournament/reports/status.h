// The words for why a table is not final.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// Printable, as are the next.
std::string describe_gap(const Gap& gap);

/// A line for each gap, and for each decision that was rejected.
std::vector<std::string> describe_gaps(const Event& event);

/// "2 games to review, 1 open question", or nothing.
std::string count_open_matters(const Event& event);

/// "Provisional: 2 games to review, marked with !", or nothing.
std::string describe_status(const Event& event);

}  // namespace sgfkit::sgf
