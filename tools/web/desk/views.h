// Games and events as the page shows them. The page's types have the fields.
#pragma once

#include "tools/web/desk/desk_tournament.h"

namespace sgfkit::web {

/// A GameRow: what the list shows of a game, with its count if it has been counted.
Json row_json(const LoadedGames& loaded, std::size_t game, const Record& record);

/// A GameView: its moves, its faults and their corrections, and its count.
Json view_json(const EditedGame& game);

/// A Grid.
Json grid_json(go::Size size);

/// The colour of each stone, by its point.
Json stones_json(const go::Board& board);

/// The Steps of a playable record's main line. The first is the position before any move.
Json steps_json(const Record& record);

/// Its Variations, in the order of the text. Null if they are too many to show.
Json variations_json(const Record& record);

/// The page's EventView: the tables, and each game with its ruling and reviews.
Json event_json(const DeskTournament& desk);

}  // namespace sgfkit::web
