#include "libgo/life/final_position.h"

#include <algorithm>

#include "libgo/counting/survey.h"

namespace sgfkit::go {
namespace {

constexpr float kLooksOwned = 0.6F;
constexpr std::size_t kMostLeaks = 25;
constexpr int kMostNeutralPoints = 120;

}  // namespace

bool ends_with_pass(const Game& game) {
  for (std::size_t step = game.steps(); step-- > 0;) {
    if (game.move(step).color != Color::None || !game.changes(step).empty()) {
      return game.move(step).color != Color::None && game.move(step).is_pass();
    }
  }
  return false;
}

FinalPosition::FinalPosition(const Game& played, Color turn, const Terms& agreed, const Net& life_net,
                             const Rulings& rulings, int predictions)
    : game(played),
      to_move(turn),
      terms(agreed),
      net(life_net),
      grid(played.board().size()),
      board(grid, grid.stones(played.board())),
      graph(make_graph(board)),
      status(predict_life(board, graph, net)),
      passed(ends_with_pass(played)) {
  find_owners();
  refine_life(board, net, is_far_from_over ? 1 : predictions, status);
  overrule(board, rulings, status);
  find_owners();
}

void FinalPosition::find_owners() {
  owner = flood_owners(grid, board.stones_without(status.dead(grid)));
  leaks.clear();
  int neutral = 0;
  for (const Cell cell : grid.cells()) {
    if (owner[cell] != Color::None) continue;
    ++neutral;
    if (std::max(status.odds.black[cell], status.odds.white[cell]) > kLooksOwned) leaks.push_back(cell);
  }
  is_far_from_over = !passed && (leaks.size() > kMostLeaks ||
                                 neutral > std::min(kMostNeutralPoints, grid.size().area() / 2));
}

}  // namespace sgfkit::go
