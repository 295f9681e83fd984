#include "sgf/analysis/common/first_moves.h"

#include <algorithm>

namespace sgfkit::sgf {

std::vector<go::Move> first_moves(const go::Game& game, std::size_t depth) {
  std::vector<go::Move> moves;
  for (std::size_t step = 0;
       step < std::min(game.steps(), depth) && game.board().size().contains(game.move(step).point); ++step) {
    if (game.changes(step).front().before != go::Color::None) break;
    moves.push_back(game.move(step));
  }
  return moves;
}

}  // namespace sgfkit::sgf
