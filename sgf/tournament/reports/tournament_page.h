#pragma once

#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// The cross-table, in which each result opens its game's score sheet, with the rulings and reviews.
std::string tournament_page(const Tournament& tournament);

}  // namespace sgfkit::sgf
