#include "libgo/life/benson.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

/// A connected set of points without the player's stones.
struct Region {
  std::vector<Cell> cells;
  std::vector<Cell> border;  ///< The chains around it.
  std::vector<Cell> vital;   ///< Those that have all its empty points as liberties.
};

Region describe(const ReadingBoard& board, std::vector<Cell> cells, Color player, bool may_suicide) {
  Region region{std::move(cells), {}, {}};
  for (const Cell cell : region.cells) {
    for (const Cell head : board.chains_around(cell, player)) region.border.push_back(head);
  }
  std::ranges::sort(region.border);
  region.border.erase(std::unique(region.border.begin(), region.border.end()), region.border.end());
  region.vital = region.border;
  for (const Cell cell : region.cells) {
    if (!(may_suicide || board.is_empty(cell)) || region.vital.empty()) continue;
    const CellSet<4> touching = board.chains_around(cell, player);
    std::erase_if(region.vital, [&](Cell head) { return !touching.contains(head); });
  }
  return region;
}

void prove(const ReadingBoard& board, Color player, bool may_suicide, Plane<Color>& owners) {
  const Grid& grid = board.grid();
  std::vector<Region> regions;
  for (std::vector<Cell>& cells :
       grid.components([&](Cell cell) { return board.at(cell) != player && board.at(cell) != kEdge; })) {
    regions.push_back(describe(board, std::move(cells), player, may_suicide));
  }
  Plane<int> eyes;
  const auto leaks = [&](const Region& region) {
    return std::ranges::any_of(region.border, [&](Cell head) { return eyes[head] < 2; });
  };
  do {
    eyes = grid.plane(0);
    for (const Region& region : regions) {
      for (const Cell head : region.vital) ++eyes[head];
    }
  } while (std::erase_if(regions, leaks) > 0);

  for (const Cell cell : grid.cells()) {
    if (board.at(cell) == player && eyes[board.chain(cell)] >= 2) owners[cell] = player;
  }
  for (const Region& region : regions) {
    const auto is_inner = [&](Cell cell) { return board.chains_around(cell, player).empty(); };
    if (region.border.empty() || std::ranges::count_if(region.cells, is_inner) > 1) continue;
    for (const Cell cell : region.cells) owners[cell] = player;
  }
}

}  // namespace

Plane<Color> proven_owners(const ReadingBoard& board, bool may_suicide) {
  Plane<Color> owners = board.grid().plane(Color::None);
  for (const Color player : kPlayers) prove(board, player, may_suicide, owners);
  return owners;
}

}  // namespace sgfkit::go
