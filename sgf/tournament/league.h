// A league: players meet whenever it suits them, within their divisions.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// Leaves out the games of players who are not listed, if any are, and those between divisions.
void exclude_outsiders(Event& event);

/// Leaves out a pair's games beyond the first `most`, by date. Void games use up none.
void limit_rematches(Event& event, int most);

}  // namespace sgfkit::sgf
