#pragma once

#include "tools/web/desk/desk_tournament.h"

namespace sgfkit::web {

/// The page's EventView: the tables, and each game with its ruling and reviews.
Json event_json(const DeskTournament& desk);

}  // namespace sgfkit::web
