// What can be decided about a game only in view of the others.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// Drops a second record of one game, with a review. Between two players alone, as engines are, equal games
/// are repeats and count. The finder must hold the event's games, in order.
void find_duplicates(CopyFinder& copies, Event& event);

/// The same where both players hand in their game: a copy that agrees is left out without a review.
void drop_copies(CopyFinder& copies, Event& event);

/// Puts up for review a short game or result slip that has the players, date and result of another.
void find_short_copies(Event& event);

/// Counts the rounds, and puts up for review each game of a player who has two in one.
void find_double_bookings(Event& event);

/// For a league: leaves out the games of players who are not listed, if any are, and those between divisions.
void exclude_outsiders(Event& event);

/// Leaves out a pair's games beyond the first `most`, by date. Void games use up none.
void limit_rematches(Event& event, int most);

}  // namespace sgfkit::sgf
