// A game as the page shows it. The page's types have the fields.
#pragma once

#include "tools/web/desk/edited_game.h"

namespace sgfkit::web {

/// A GameRow: what the list shows of a game, with its count if it has been counted.
Json row_json(const LoadedGames& loaded, std::size_t game, const Record& record);

/// A GameView: its moves, its faults and their corrections, and its count.
Json view_json(const EditedGame& game);

}  // namespace sgfkit::web
