// Who the players of the records are, where the event has a list of its own.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// Gives the players of the records the names that the roster has for them. A name that fits nobody is taken
/// for the likeliest player, if there is one, and is up for review. The boards tell whom a known player met.
void adopt_names(std::span<const Pairing> boards, Event& event);

/// Leaves one game up for review for each name that fits nobody, and marks the others' reviews as repeats.
void review_each_name_once(Event& event);

}  // namespace sgfkit::sgf
