// Faults that show only between games.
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

}  // namespace sgfkit::sgf
