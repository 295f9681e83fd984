#include "libgo/life/status.h"

#include <algorithm>
#include <cmath>

#include "libgo/life/fights.h"
#include "libgo/solver/races.h"

namespace sgfkit::go {
namespace {

// Neighbours whose chances differ by less than this are taken to share one fate.
constexpr float kSameFate = 0.25F;

constexpr float kDoubt = 0.05F;

std::vector<LifeStatus::Group> find_groups(const ReadingBoard& board, const PerColor<Plane<float>>& odds) {
  const Grid& grid = board.grid();
  std::vector<LifeStatus::Group> groups;
  Plane<Flag> grouped = grid.plane<Flag>();
  for (const Cell start : grid.cells()) {
    if (board.is_empty(start) || grouped[start]) continue;
    const Color color = board.at(start);
    const Plane<float>& death = odds[opponent(color)];
    const float doubt = std::min(death[start], 1 - death[start]);
    Plane<Flag> seen = grouped;
    LifeStatus::Group group{grid.flood(start, seen, [&](Cell from, Cell to) {
      if (board.is_empty(to)) return !board.is_empty(from);
      const float other_doubt = std::min(death[to], 1 - death[to]);
      return board.at(to) == color && std::abs(death[to] - death[start]) < kSameFate &&
             std::max(doubt, other_doubt) <= 4 * std::min(doubt, other_doubt) + 0.005F;
    })};
    std::erase_if(group.stones, [&](Cell cell) { return board.is_empty(cell); });
    for (const Cell stone : group.stones) {
      grouped[stone] = true;
      group.death += death[stone] / static_cast<float>(group.stones.size());
    }
    groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(groups, std::greater(), &LifeStatus::Group::doubt);
  return groups;
}

// Moves the odds by a share of the way towards what the net makes of one graph.
void blend(const Graph& graph, const Matrix& predicted, float share, const Grid& grid,
           PerColor<Plane<float>>& odds) {
  for (const Cell cell : grid.cells()) {
    const auto node = static_cast<std::size_t>(graph.node_at[cell]);
    for (const Color player : kPlayers) {
      const float seen = graph.proven[cell] != Color::None
                             ? Bit(graph.proven[cell] == player).value
                             : predicted.row(node)[graph.nodes[node].side == player ? 0 : 1];
      odds[player][cell] += share * (seen - odds[player][cell]);
    }
  }
}

// Players do not always see what reading does, so some doubt is left.
void apply_reading(ReadingBoard& board, PerColor<Plane<float>>& odds) {
  constexpr float kFirm = 0.97F;
  Plane<float> life = board.grid().plane(0.0F);
  for (const Cell cell : board.grid().cells()) {
    if (!board.is_empty(cell)) life[cell] = 1 - odds[opponent(board.at(cell))][cell];
  }
  for (const Fate& fate : read_fights(board, life)) {
    const Color winner = fate.dies ? opponent(board.at(fate.stone)) : board.at(fate.stone);
    board.for_each_stone(fate.stone, [&](Cell stone) {
      odds[winner][stone] = std::max(odds[winner][stone], kFirm);
      odds[opponent(winner)][stone] = std::min(odds[opponent(winner)][stone], 1 - kFirm);
    });
  }
}

}  // namespace

Plane<Flag> LifeStatus::dead(const Grid& grid) const {
  Plane<Flag> stones = grid.plane<Flag>();
  for (const Group& group : groups) {
    for (const Cell stone : group.stones) stones[stone] = group.death > 0.5F;
  }
  return stones;
}

LifeStatus predict_life(const ReadingBoard& board, const Graph& graph, const Net& net) {
  const Grid& grid = board.grid();
  LifeStatus status{{grid.plane(0.0F), grid.plane(0.0F)}, {}, net.states(graph)};
  blend(graph, net.predict(status.states), 1, grid, status.odds);
  status.groups = find_groups(board, status.odds);
  return status;
}

void refine_life(ReadingBoard& board, const Net& net, int predictions, LifeStatus& status) {
  const Grid& grid = board.grid();
  const auto is_doubtful = [&](Cell cell) {
    return !board.is_empty(cell) && std::max(status.odds.black[cell], status.odds.white[cell]) < 1 - kDoubt;
  };
  for (int number = 2; number <= predictions && std::ranges::any_of(grid.cells(), is_doubtful); ++number) {
    const Graph other = make_graph(board, static_cast<std::uint64_t>(number));
    blend(other, net.predict(net.states(other)), 1 / static_cast<float>(number), grid, status.odds);
  }
  apply_reading(board, status.odds);
  status.groups = find_groups(board, status.odds);
}

void settle_races(ReadingBoard& board, int nodes, LifeStatus& status) {
  constexpr float kLikely = 0.85F;  // the players may have missed it, as the net has
  const Plane<Flag> dead = status.dead(board.grid());
  const std::vector<Rescue> rescues = find_rescues(board, dead, nodes);
  for (const auto [saved, victim] : rescues) {
    const Color winner = board.at(saved);
    const auto give = [&](Cell stone) {
      status.odds[winner][stone] = kLikely;
      status.odds[opponent(winner)][stone] = 1 - kLikely;
    };
    board.for_each_stone(saved, give);
    if (victim == kNoCell) continue;
    board.for_each_stone(victim, give);
    for (const Cell ally : board.weak_neighbours(victim, board.grid().size().area())) {
      if (dead[ally]) board.for_each_stone(ally, give);
    }
  }
  if (!rescues.empty()) status.groups = find_groups(board, status.odds);
}

}  // namespace sgfkit::go
