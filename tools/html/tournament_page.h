#pragma once

#include "tools/tournament/standings.h"

namespace sgfkit::tools {

/// The cross-table, in which each result opens its game's score sheet, with the rulings and reviews.
std::string tournament_page(const Event& event, const Standings& standings);

}  // namespace sgfkit::tools
