// The tables of a tournament: of its players, its teams, or its knockout.
#pragma once

#include "sgf/render/sink.h"
#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// A longer event has no column for each round.
inline constexpr int kMostRoundsShown = 30;

inline int rounds_shown(const Event& event) { return event.rounds <= kMostRoundsShown ? event.rounds : 0; }

/// A game as the cross-table has it: "3+/b" is a win with Black against line 3, "3-/w2" a loss giving two
/// stones, "3+" a win without play, "0+" a bye, "3x" a void game, and "3?" a game without a result.
std::string game_cell(const Standing::Entry& entry, const StandingsOptions& options,
                      std::optional<int> other_handicap = {});

/// "0=" or "0+" for a round without a game, if that earns points. Otherwise nothing.
std::string missed_cell(const Standing& line, int round, const StandingsOptions& options);

std::span<const Standing::Entry> games_in(const Standing& line, int round);

/// A player's figures for people, each under its heading, in the order of the criteria.
Row criteria_cells(const Tournament& tournament, const Standing& line);

/// "Group A", "Division 2"; empty for the only table.
std::string group_title(const Tournament& tournament, const Standing& line);

/// As text, a table for each group.
void append_standings(const Tournament& tournament, Sink& out);

/// "Final", "Semi-finals", or "Round 3" while the bracket is not complete.
std::string round_title(const std::vector<Tie>& ties, int round);

/// For a figure of stages_reached(): "Winner", "Final", "Round 1", "Still in".
std::string describe_stage(const std::vector<Tie>& ties, go::Amount stage);

/// "B+3.5" for one game, and "2–1" for several.
std::string describe_score(const Event& event, const Tie& tie);

/// Round by round; nothing without ties.
std::string draw_bracket(const Event& event, const std::vector<Tie>& ties);

/// "3+ 2½–1½": a win against line 3.
std::string match_cell(const TeamStanding::TeamMatch& match);

/// A team's figures for people, each under its heading, in the order of the criteria.
Row criteria_cells(const TeamStandings& teams, const TeamStanding& team);

/// The tournament must have teams.
void append_teams(const Tournament& tournament, Sink& out);

}  // namespace sgfkit::sgf
