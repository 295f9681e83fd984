// The table of a team event.
#pragma once

#include "sgf/render/sink.h"
#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// "3+ 2½–1½": a win against line 3.
std::string match_cell(const TeamStanding::TeamMatch& match);

/// A team's figures for people, each under its heading, in the order of the criteria.
Row criteria_cells(const TeamStandings& teams, const TeamStanding& team);

/// The tournament must have teams.
void append_teams(const Tournament& tournament, Sink& out);

}  // namespace sgfkit::sgf
