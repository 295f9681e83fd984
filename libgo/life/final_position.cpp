#include "libgo/life/final_position.h"

#include <algorithm>

#include "libgo/counting/survey.h"

namespace sgfkit::go {
namespace {

constexpr float kUnsettledDoubt = 0.3F;
constexpr float kLooksOwned = 0.6F;
constexpr std::size_t kMostLeaks = 25;
constexpr int kMostNeutralPoints = 120;
constexpr std::size_t kMostGaps = 3;
constexpr std::size_t kMostDameAtAGap = 3;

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
                             const Effort& spent, int predictions)
    : game(played),
      to_move(turn),
      terms(agreed),
      net(life_net),
      effort(spent),
      grid(played.board().size()),
      board(grid, grid.stones(played.board())),
      graph(make_graph(board)),
      status(predict_life(board, graph, net)) {
  find_owners();
  refine_life(board, net, is_far_from_over ? 1 : predictions, status);
  if (!is_far_from_over) settle_races(board, effort.race_nodes, status);
  find_owners();
}

Plane<Flag> FinalPosition::dead(unsigned flipped) const {
  const Plane<Flag> usual = status.dead(grid);
  Plane<Flag> stones = usual;
  for (std::size_t index = 0; (flipped >> index) != 0; ++index) {
    if ((flipped >> index & 1U) == 0) continue;
    for (const Cell stone : status.groups[index].stones) stones[stone] = !usual[stone];
  }
  const auto touches_loser = [&](Cell stone) {
    return grid.count_around(stone, [&](Cell next) {
      return stones[next] && !usual[next] && board.at(next) != board.at(stone);
    }) > 0;
  };
  for (const LifeStatus::Group& group : status.groups) {
    if (flipped == 0 || !usual[group.stones.front()] || std::ranges::none_of(group.stones, touches_loser))
      continue;
    for (const Cell stone : group.stones) stones[stone] = false;
  }
  return stones;
}

std::vector<Cell> FinalPosition::unsettled_stones() const {
  std::vector<Cell> stones;
  for (const LifeStatus::Group& group : status.groups) {
    if (group.doubt() >= kUnsettledDoubt)
      stones.insert(stones.end(), group.stones.begin(), group.stones.end());
  }
  return stones;
}

bool FinalPosition::looks_unfinished() const {
  return is_far_from_over || (leaks.size() > kMostLeaksWhenFinished && !can_be_closed) ||
         unsettled_stones().size() > kMostUnsettledWhenFinished;
}

bool FinalPosition::are_gaps_narrow() const {
  return std::ranges::all_of(gaps, [&](Cell gap) {
    Plane<Flag> seen = grid.plane<Flag>();
    for (const Cell leak : leaks) seen[leak] = leak != gap;
    return grid.flood(gap, seen, [&](Cell, Cell to) { return board.is_empty(to); }).size() <=
           1 + kMostDameAtAGap;
  });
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
  gaps = leaks;
  std::erase_if(gaps, [&](Cell cell) {
    const Color player = status.likelier_owner(cell);
    const auto is_foreign = [&](Cell next) {
      return board.at(next) != kEdge && board.at(next) != player && status.odds[player][next] < 0.5F;
    };
    return !board.is_empty(cell) || grid.count_around(cell, is_foreign) == 0;
  });

  can_be_closed = !gaps.empty() && gaps.size() <= kMostGaps && are_gaps_narrow();
  if (can_be_closed) neutral -= static_cast<int>(leaks.size());
  const bool is_wide_open = (leaks.size() > kMostLeaks && !can_be_closed) ||
                            neutral > std::min(kMostNeutralPoints, grid.size().area() / 2);
  passed = ends_with_pass(game) && (is_wide_open || !can_be_closed || leaks.size() <= kMostLeaksWhenFinished);
  is_far_from_over = !passed && is_wide_open;
}

}  // namespace sgfkit::go
