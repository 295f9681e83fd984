// The sums behind a table, as OpenGotha makes them.
#pragma once

#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {

/// Fills in the starting scores, and every figure that does not depend on who is tied. Throws
/// TournamentError.
void add_scores(const std::vector<Standing*>& lines, int rounds, const StandingsOptions& options);

/// Whether a round in which a player has no game earns the points for a missed one.
inline bool is_excused(const Player& player, int round) {
  return !player.absences || player.absences->contains(round);
}

}  // namespace sgfkit::sgf
