#pragma once

#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// The cross-table, in which each result opens its game's score sheet, with the rulings and reviews.
std::string tournament_page(const Tournament& tournament);

/// Its parts that open over the table, and links to them, which take text.
std::string link_to(const Event& event, const EventGame& game, std::string_view text);
std::string link_to(const Standing& line);

std::string game_sheet(const Tournament& tournament, const EventGame& game);
std::string player_sheet(const Tournament& tournament, const Standing& line);

}  // namespace sgfkit::sgf
