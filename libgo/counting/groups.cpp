#include "libgo/counting/groups.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

bool is_space(const Survey& survey, Cell cell) {
  return survey.living[cell] == Color::None && survey.claim[cell] != Color::None;
}

// Whether stones beside `point` depend on it: without it they reach neither all its other sides nor an
// `anchor`. They connect through their own stones and space, and from stone to stone across neutral points.
bool is_lifeline(const Survey& survey, Cell point, const Plane<Flag>& anchors) {
  const Grid& grid = survey.grid;
  const Color player = survey.claim[point];
  const auto neutral = [&](Cell cell) {
    return survey.living[cell] == Color::None && survey.claim[cell] == Color::None &&
           survey.gate[cell] != opponent(player);
  };
  const auto may_step = [&](Cell from, Cell to) {
    if (neutral(to)) return !is_space(survey, from);
    return survey.claim[to] == player && (!neutral(from) || survey.living[to] == player);
  };
  return std::ranges::any_of(grid.around(point), [&](Cell side) {
    if (survey.living[side] != player) return false;
    Plane<Flag> seen = grid.plane<Flag>();
    seen[point] = true;
    const std::vector<Cell> reached = grid.flood(side, seen, may_step);
    return grid.count_around(point,
                             [&](Cell other) { return survey.claim[other] == player && !seen[other]; }) > 0 &&
           std::ranges::none_of(reached, [&](Cell cell) { return anchors[cell]; });
  });
}

Plane<Flag> find_false_points(const Survey& survey) {
  const Grid& grid = survey.grid;
  const Plane<Flag> no_anchors = grid.plane<Flag>();
  Plane<Flag> found = no_anchors;
  for (const Cell cell : grid.cells()) {
    if (!is_space(survey, cell)) continue;
    const auto foreign = [&](Cell other) { return survey.claim[other] != survey.claim[cell]; };
    const bool is_end = grid.count_around(cell, [&](Cell next) { return is_space(survey, next); }) <= 1;
    const bool is_cut = std::ranges::any_of(grid.diagonals(cell), foreign);
    found[cell] = is_end && is_cut && is_lifeline(survey, cell, no_anchors);
  }
  return found;
}

// Gives each cell of a player's groups the sum of their spaces' worth. Returns how many groups have two eyes.
int add_up_eyes(const Survey& survey, Color player, const Plane<int>& worth, Plane<int>& eyes) {
  const Grid& grid = survey.grid;
  int independent = 0;
  Plane<Flag> grouped = grid.plane<Flag>();
  for (const Cell cell : grid.cells()) {
    if (survey.claim[cell] != player || grouped[cell]) continue;
    Plane<Flag> seen = grouped;
    std::vector<Cell> group = grid.flood(cell, seen, [&](Cell from, Cell to) {
      return survey.gate[from] != opponent(player) &&
             (survey.living[to] == Color::None || survey.living[to] == player);
    });
    std::erase_if(group, [&](Cell each) { return survey.claim[each] != player; });
    int total = 0;
    for (const Cell each : group) total += worth[each];
    for (const Cell each : group) {
      eyes[each] = total;
      grouped[each] = true;
    }
    independent += total >= 2 ? 1 : 0;
  }
  return independent;
}

// A group without two eyes is in seki if it faces another such group or, as the Japanese rules define it, has
// a neutral point. Otherwise it is alive only because it is said to be.
Plane<Flag> find_sekis(const Survey& survey, const Plane<int>& eyes) {
  const Grid& grid = survey.grid;
  const auto lacks_eyes = [&](Cell cell) { return survey.living[cell] != kEdge && eyes[cell] < 2; };
  Plane<Flag> in_seki = grid.plane<Flag>();
  for (const std::vector<Cell>& area : grid.components(lacks_eyes)) {
    const auto has = [&](Color player) {
      return std::ranges::any_of(area, [&](Cell cell) { return survey.living[cell] == player; });
    };
    const bool is_shared =
        (has(Color::Black) && has(Color::White)) ||
        std::ranges::any_of(area, [&](Cell cell) { return survey.owner[cell] == Color::None; });
    for (const Cell cell : area) in_seki[cell] = is_shared;
  }
  return in_seki;
}

}  // namespace

Groups::Groups(const Survey& survey) : eyes(survey.grid.plane(0)), must_fill(survey.grid.plane<Flag>()) {
  const Grid& grid = survey.grid;
  const Plane<Flag> false_points = find_false_points(survey);
  Plane<int> worth = grid.plane(0);  // of each space, on its first cell
  Plane<Flag> real_eyes = grid.plane<Flag>();
  for (const std::vector<Cell>& space : grid.components([&](Cell cell) { return is_space(survey, cell); })) {
    worth[space.front()] = count_eyes(survey, space, false_points);
    for (const Cell cell : space) real_eyes[cell] = worth[space.front()] > 0 && !false_points[cell];
  }

  for (const Cell cell : grid.cells()) {
    if (!false_points[cell] || !is_lifeline(survey, cell, real_eyes)) continue;
    must_fill[cell] = true;
    if (survey.stones[cell] == Color::None) continue;
    // A stone thrown in there has to be taken first, which fills its liberty too.
    for (const Cell next : grid.around(cell)) {
      if (is_space(survey, next)) must_fill[next] = true;
    }
  }

  for (const Color player : kPlayers) independent[player] = add_up_eyes(survey, player, worth, eyes);
  in_seki = find_sekis(survey, eyes);
}

}  // namespace sgfkit::go
