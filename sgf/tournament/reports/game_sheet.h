// The parts of a tournament's page that open over its table: a game's sheet, and a player's games.
#pragma once

#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// Links that open them. They take text.
std::string link_to(const Event& event, const EventGame& game, std::string_view text);
std::string link_to(const Standing& line);

std::string game_sheet(const Tournament& tournament, const EventGame& game);
std::string player_sheet(const Tournament& tournament, const Standing& line);

}  // namespace sgfkit::sgf
