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

/// Gives the players their figure for the first of the criteria, if that is a tie-break from their games with
/// each other. The others are those that follow it.
void add_direct_comparison(std::span<Standing* const> tied, std::span<const Criterion> criteria);

}  // namespace sgfkit::sgf
