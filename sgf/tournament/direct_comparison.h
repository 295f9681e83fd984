// Tie-breaks from the games among those who are tied.
#pragma once

#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {

/// Gives the players their figure for the first of the criteria, if it is such a tie-break. The others are
/// those that follow it.
void add_confrontation(std::span<Standing* const> tied, std::span<const Criterion> criteria);

}  // namespace sgfkit::sgf
