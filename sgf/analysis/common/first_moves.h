#pragma once

#include <vector>

#include "sgfkit/go/game.h"

namespace sgfkit::sgf {

/// At most `depth` moves from the start, up to a pass, a setup or a move on a stone.
std::vector<go::Move> first_moves(const go::Game& game, std::size_t depth);

}  // namespace sgfkit::sgf
