#include "libgo/referee/overrule.h"

#include <algorithm>

#include "libgo/require.h"

namespace sgfkit::go {

void require_sound(const Board& board, const Rulings& rulings) {
  for (const std::vector<Point>* points : {&rulings.dead, &rulings.alive}) {
    for (const Point point : *points) require(board.at(point) != Color::None, "a ruling names a stone");
  }
  for (const Point point : rulings.dead) {
    const std::vector<Point> chain = board.chain(point);
    require(std::ranges::find_first_of(chain, rulings.alive) == chain.end(),
            "no chain is both dead and alive");
  }
  const std::span moves(rulings.added);
  require(first_unplayable(board, moves) == moves.end(), "an added move can be played");
}

RuledStones rule_on_groups(const Grid& grid, const Board& board, const Plane<Flag>& dead,
                           const Rulings& rulings, const LifeStatus* status) {
  const Plane<Color> stones = grid.stones(board);
  Plane<std::size_t> group_of = grid.plane<std::size_t>();
  for (std::size_t index = 0; status != nullptr && index < status->groups.size(); ++index) {
    for (const Cell stone : status->groups[index].stones) group_of[stone] = index;
  }

  RuledStones ruled{dead, grid.plane<Flag>()};
  const auto rule_on_group = [&](Cell start, bool dies) {
    const auto is_living_enemy = [&](Cell cell) {
      return stones[cell] == opponent(stones[start]) && !dead[cell];
    };
    Plane<Flag> seen = grid.plane<Flag>();
    std::vector<Cell> group = grid.flood(start, seen, [&](Cell from, Cell to) {
      if (stones[to] != Color::None)
        return stones[to] == stones[start] && dead[to] == dead[start] && group_of[to] == group_of[start];
      return stones[from] != Color::None && (dead[start] || grid.count_around(to, is_living_enemy) == 0);
    });
    std::erase_if(group, [&](Cell cell) { return stones[cell] == Color::None; });
    for (const Cell stone : group) {
      ruled.dead[stone] = dies;
      ruled.is_ruled[stone] = true;
    }
    return group;
  };
  for (const Point point : rulings.dead) {
    for (const Cell stone : rule_on_group(grid.cell(point), true)) {
      for (const Cell next : grid.around(stone)) {
        if (!dead[stone] && dead[next] && ruled.dead[next]) rule_on_group(next, false);
      }
    }
  }
  for (const Point point : rulings.alive) rule_on_group(grid.cell(point), false);
  for (const Point point : rulings.dead) {
    for (const Point stone : board.chain(point)) ruled.dead[grid.cell(stone)] = true;
  }
  return ruled;
}

}  // namespace sgfkit::go
