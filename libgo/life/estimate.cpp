#include "libgo/life/estimate.h"

#include <cmath>

#include "libgo/counting/play.h"
#include "libgo/life/status.h"

namespace sgfkit::go {

Estimate estimate(const Game& game, const Terms& terms) {
  const Grid grid(game.board().size());
  ReadingBoard board(grid, grid.stones(game.board()));
  const LifeStatus status = predict_life(board, make_graph(board), built_in_net());
  Score play;
  count_play(game, terms, play);
  Estimate found{.lead = static_cast<double>(play.margin().hundredths()) / 100};
  for (const Cell cell : grid.cells()) {
    const double share = status.odds.black[cell] - status.odds.white[cell];
    // By territory, a living stone is no point, and a dead one is two.
    const bool is_uncounted = game.rules().counting == Counting::Territory && !board.is_empty(cell);
    found.lead += share - (is_uncounted ? sign(board.at(cell)) : 0);
    found.undecided += 1 - std::abs(share);
  }
  return found;
}

}  // namespace sgfkit::go
