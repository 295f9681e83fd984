#include "libgo/life/played_out.h"

#include <algorithm>

#include "libgo/counting/play.h"
#include "libgo/life/benson.h"

namespace sgfkit::go {
namespace {

// Beyond what is proven, every stone is its player's, and so is each empty area that only one colour touches.
void claim_the_rest(const ReadingBoard& board, Plane<Color>& owners) {
  const Grid& grid = board.grid();
  for (const std::vector<Cell>& area : grid.components([&](Cell cell) { return board.is_empty(cell); })) {
    const auto touches = [&](Color color) {
      return std::ranges::any_of(area, [&](Cell cell) { return !board.chains_around(cell, color).empty(); });
    };
    if (owners[area.front()] != Color::None || touches(Color::Black) == touches(Color::White)) continue;
    const Color owner = touches(Color::Black) ? Color::Black : Color::White;
    for (const Cell cell : area) owners[cell] = owner;
  }
  for (const Cell cell : grid.cells()) {
    if (owners[cell] == Color::None) owners[cell] = board.at(cell);
  }
}

/// Sorts the points of the board into the lines of a score.
class Counter {
 public:
  Counter(const Game& game, const ReadingBoard& board, const Plane<Color>& owners, std::size_t last_phase)
      : rules_(game.rules()), board_(board), grid_(board.grid()), owners_(owners) {
    Game earlier = game;
    earlier.rewind(last_phase);
    before_last_phase_ = grid_.stones(earlier.board());
  }

  Score count() {
    for (const Color player : kPlayers) {
      for (const std::vector<Cell>& area :
           grid_.components([&](Cell cell) { return owners_[cell] == player; })) {
        const bool in_seki = std::ranges::any_of(area, [&](Cell cell) { return shows_seki(cell); });
        if (!in_seki && rules_.group_tax) score_.tally[player].group_tax += 2;
        for (const Cell cell : area) count_point(cell, in_seki);
      }
    }
    for (const Cell cell : grid_.cells()) {
      if (owners_[cell] == Color::None) score_.neutral.push_back(grid_.point(cell));
    }
    for (std::vector<Point>* points :
         {&score_.dead, &score_.seki, &score_.tally.black.territory, &score_.tally.white.territory})
      std::ranges::sort(*points);
    return score_;
  }

 private:
  // A stone in atari, or a neutral point next door.
  bool shows_seki(Cell cell) const {
    const auto is_neutral = [&](Cell next) { return board_.is_empty(next) && owners_[next] == Color::None; };
    return (board_.at(cell) == owners_[cell] && board_.liberties(cell) == 1) ||
           grid_.count_around(cell, is_neutral) > 0;
  }

  void count_point(Cell cell, bool in_seki) {
    const bool by_area = rules_.counting == Counting::Area;
    const Color owner = owners_[cell];
    const Color stone = board_.at(cell);
    const bool counts = !in_seki || rules_.seki_points;
    if (stone == owner || (stone != Color::None && !counts && !by_area)) {
      if (in_seki) score_.seki.push_back(grid_.point(cell));
      if (by_area) ++score_.tally[stone].stones;
      // A move of the last phase is free only if its stone ends up outside any seki.
      if (!by_area && in_seki && before_last_phase_[cell] != stone) --score_.tally[stone].cleanup;
      return;
    }
    if (counts) score_.tally[owner].territory.push_back(grid_.point(cell));
    if (stone == Color::None) return;
    score_.dead.push_back(grid_.point(cell));
    if (!by_area) ++score_.tally[owner].dead;
  }

  const Rules& rules_;
  const ReadingBoard& board_;
  const Grid& grid_;
  const Plane<Color>& owners_;
  Plane<Color> before_last_phase_;
  Score score_;
};

}  // namespace

std::optional<Score> count_played_out(const Game& game, Color to_move, const Terms& terms) {
  const Grid grid(game.board().size());
  const ReadingBoard board(grid, grid.stones(game.board()));
  const Phases phases = find_phases(game);
  Plane<Color> owners = proven_owners(board, game.rules().suicide);
  const auto is_open = [&](Cell cell) { return owners[cell] == Color::None; };
  if (!phases.has_ended && std::ranges::any_of(grid.cells(), is_open)) return std::nullopt;

  claim_the_rest(board, owners);
  Score score = Counter(game, board, owners, phases.last_begins).count();
  count_play(game, terms, score);
  if (game.rules().button && score.tally.black.button == score.tally.white.button)
    score.tally[to_move].button = Amount::from_hundredths(50);
  return score;
}

}  // namespace sgfkit::go
