#include "libgo/life/status.h"

#include <algorithm>
#include <cmath>

#include "libgo/life/enclosure.h"

namespace sgfkit::go {
namespace {

// Neighbours whose chances differ by less than this are taken to share one fate.
constexpr float kSameFate = 0.25F;

constexpr float kDoubt = 0.05F;

std::vector<Status::Group> find_groups(const ReadingBoard& board, const PerColor<Plane<float>>& odds) {
  const Grid& grid = board.grid();
  std::vector<Status::Group> groups;
  Plane<Flag> grouped = grid.plane<Flag>();
  for (const Cell start : grid.cells()) {
    if (board.is_empty(start) || grouped[start]) continue;
    const Color color = board.at(start);
    const Plane<float>& death = odds[opponent(color)];
    const float doubt = std::min(death[start], 1 - death[start]);
    Plane<Flag> seen = grouped;
    Status::Group group{grid.flood(start, seen, [&](Cell from, Cell to) {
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
  std::ranges::stable_sort(groups, std::greater(), &Status::Group::doubt);
  return groups;
}

// Moves the odds by a share of the way towards what the net makes of one graph.
void blend(const Graph& graph, const Net& net, float share, const Grid& grid, PerColor<Plane<float>>& odds) {
  const Matrix predicted = net.predict(graph);
  for (const Cell cell : grid.cells()) {
    const auto node = static_cast<std::size_t>(graph.node_at[cell]);
    for (const Color player : kPlayers) {
      const float seen = graph.proven[cell] != Color::None
                             ? truth(graph.proven[cell] == player)
                             : predicted.row(node)[graph.nodes[node].side == player ? 0 : 1];
      odds[player][cell] += share * (seen - odds[player][cell]);
    }
  }
}

// Players do not always see what reading does, so some doubt is left.
void apply_reading(ReadingBoard& board, PerColor<Plane<float>>& odds) {
  constexpr float kFirm = 0.9F;
  Plane<Flag> safe = board.grid().plane<Flag>();
  for (const Cell cell : board.grid().cells())
    safe[cell] = !board.is_empty(cell) && odds[board.at(cell)][cell] > kFirm;
  for (const Enclosure& dead : find_dead_enclosures(board, safe)) {
    for (const Cell cell : dead.cells) {
      odds[opponent(dead.defender)][cell] = std::max(odds[opponent(dead.defender)][cell], kFirm);
      odds[dead.defender][cell] = std::min(odds[dead.defender][cell], 1 - kFirm);
    }
  }
}

}  // namespace

Plane<Flag> Status::dead(const Grid& grid, unsigned turned) const {
  Plane<Flag> stones = grid.plane<Flag>();
  for (const Group& group : groups) {
    for (const Cell stone : group.stones) stones[stone] = (group.death > 0.5F) != ((turned & 1U) != 0);
    turned >>= 1U;
  }
  return stones;
}

Status judge_status(ReadingBoard& board, const Graph& graph, const Net& net, int looks) {
  const Grid& grid = board.grid();
  Status status{{grid.plane(0.0F), grid.plane(0.0F)}, {}};
  blend(graph, net, 1, grid, status.odds);

  const auto is_doubtful = [&](Cell cell) {
    return !board.is_empty(cell) && std::max(status.odds.black[cell], status.odds.white[cell]) < 1 - kDoubt;
  };
  for (int look = 2; look <= looks && std::ranges::any_of(grid.cells(), is_doubtful); ++look) {
    blend(make_graph(board, static_cast<std::uint64_t>(look)), net, 1 / static_cast<float>(look), grid,
          status.odds);
  }
  apply_reading(board, status.odds);
  status.groups = find_groups(board, status.odds);
  return status;
}

}  // namespace sgfkit::go
