// What an event lacks, so that its table cannot be final.
#pragma once

#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {

/// Runs of rounds, before the last, in which nobody has a game.
std::vector<Gap> find_empty_rounds(const Event& event);

/// For each round in which others of their group play, those who take part and have neither game nor bye.
std::vector<Gap> find_idle_players(const Standings& standings);

/// Those who have fewer games than others of their group.
std::vector<Gap> find_short_players(const Standings& standings);

/// Those who are listed, and have no game.
std::vector<Gap> find_absent_players(const Standings& standings);

/// For each round, the matches that have fewer boards than others.
std::vector<Gap> find_short_matches(const Event& event);

/// The pairs of a group who have met less often than the others, and those who have met more often.
std::vector<Gap> find_uneven_pairs(const Event& event, const Standings& standings);

}  // namespace sgfkit::sgf
