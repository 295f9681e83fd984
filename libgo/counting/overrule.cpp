#include "libgo/counting/overrule.h"

#include "libgo/grid.h"

namespace sgfkit::go {

std::vector<Point> overrule(const Board& board, std::span<const Point> dead, const Rulings& rulings) {
  const Grid grid(board.size());
  const Plane<Color> stones = grid.stones(board);
  Plane<Flag> is_dead = grid.plane<Flag>();
  const auto kill_chains = [&](std::span<const Point> points) {
    for (const Point point : points) {
      for (const Point stone : is_dead[grid.cell(point)] ? std::vector<Point>() : board.chain(point))
        is_dead[grid.cell(stone)] = true;
    }
  };
  kill_chains(dead);
  const Plane<Flag> was_dead = is_dead;

  const auto rule_on_group = [&](Cell start, bool dies) {
    const auto is_living_enemy = [&](Cell cell) {
      return stones[cell] == opponent(stones[start]) && !was_dead[cell];
    };
    Plane<Flag> seen = grid.plane<Flag>();
    std::vector<Cell> group = grid.flood(start, seen, [&](Cell from, Cell to) {
      if (stones[to] != Color::None) return stones[to] == stones[start] && was_dead[to] == was_dead[start];
      return stones[from] != Color::None && (was_dead[start] || grid.count_around(to, is_living_enemy) == 0);
    });
    std::erase_if(group, [&](Cell cell) { return stones[cell] == Color::None; });
    for (const Cell stone : group) is_dead[stone] = dies;
    return group;
  };
  for (const Point point : rulings.dead) {
    for (const Cell stone : rule_on_group(grid.cell(point), true)) {
      for (const Cell next : grid.around(stone)) {
        if (!was_dead[stone] && was_dead[next] && is_dead[next]) rule_on_group(next, false);
      }
    }
  }
  for (const Point point : rulings.alive) rule_on_group(grid.cell(point), false);
  kill_chains(rulings.dead);
  return grid.points(is_dead);
}

}  // namespace sgfkit::go
