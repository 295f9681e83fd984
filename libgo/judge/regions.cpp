#include "libgo/judge/regions.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

constexpr float kFirmTerritory = 0.9F;

ReadingBoard play_through(const FinalPosition& position, const std::vector<AddedMove>& moves,
                          Plane<Flag>& dead, Plane<int>& added_as) {
  ReadingBoard board = position.board;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    play_among(board, dead, moves[index].move);
    added_as[position.grid.cell(moves[index].move.point)] = static_cast<int>(index);
  }
  for (const Cell stone : board.captured()) added_as[stone] = board.is_empty(stone) ? -1 : added_as[stone];
  return board;
}

std::vector<DoubtfulRegion> find_disputes(const Grid& grid, const StrategyResults& results) {
  std::vector<Cell> left = grid.cells();
  std::erase_if(left, [&](Cell cell) {
    return std::ranges::all_of(results.distinct, [&](const FinishedCount& each) {
      return each.worth[cell] == results.reference().worth[cell];
    });
  });
  std::vector<DoubtfulRegion> regions;
  for (std::vector<Cell>& place : split_into_places(grid, std::move(left)))
    regions.emplace_back().cells = std::move(place);
  return regions;
}

// One option for each change that some finish makes.
void compare_strategies(const Grid& grid, const StrategyResults& results, DoubtfulRegion& region) {
  const FinishedCount& reference = results.reference();
  for (std::size_t strategy = 0; strategy < kStrategies.size(); ++strategy) {
    const FinishedCount& other = results.by_strategy(strategy);
    RegionOption option{.kind = RegionOption::Kind::Follow, .finish = results.of_strategy[strategy]};
    if (region.cells.empty()) option.change = points_between(reference.margin(), other.margin());
    for (const Cell cell : region.cells) option.change += other.worth[cell] - reference.worth[cell];
    for (const Cell cell : region.cells.empty() ? grid.cells() : region.cells) {
      if (option.change * (other.worth[cell] - reference.worth[cell]) > 0) option.cell = cell;
    }
    region.changes[strategy] = option.change;
    if (option.change != 0 && std::abs(option.change) <= kMostCorrection &&
        std::ranges::count(region.options, option.change, &RegionOption::change) == 0)
      region.options.push_back(option);
  }
}

// Whether anything about a point of territory could call for a defence.
bool is_exposed(const FinalPosition& position, const LastBoard& last, Cell cell, Color owner) {
  const ReadingBoard& board = last.board;
  const CellSet<4> own = board.chains_around(cell, owner);
  int fewest = 99;
  for (const Cell head : own) fewest = std::min(fewest, board.liberties(head));
  const bool cuts = own.size() > 1;
  return (fewest <= 2 && (cuts || board.can_play(cell, opponent(owner)))) || (fewest <= 3 && cuts) ||
         (fewest <= 4 && !board.chains_around(cell, opponent(owner)).empty()) ||
         position.owner[cell] != owner || position.status.odds[owner][cell] < kFirmTerritory;
}

std::optional<RegionOption> single_move(const FinalPosition& position, const FinishedCount& reference,
                                        const LastBoard& last, Cell cell) {
  const Color owner = last.borders.owner(cell);
  if (owner == Color::None) return std::nullopt;
  if (last.added_as[cell] >= 0) {
    const auto is_foreign = [&](Cell next) {
      return last.board.at(next) != kEdge && last.borders.owner(next) != owner;
    };
    if (position.grid.count_around(cell, is_foreign) > 0) return std::nullopt;
    return RegionOption{.kind = RegionOption::Kind::Drop, .change = sign(owner), .cell = cell};
  }
  if (sign(owner) * reference.worth[cell] <= 0 || !last.board.can_play(cell, owner) ||
      !is_exposed(position, last, cell, owner))
    return std::nullopt;
  return RegionOption{.kind = RegionOption::Kind::Add, .change = -sign(owner), .cell = cell};
}

}  // namespace

int distance(const Grid& grid, Cell from, Cell to) {
  return std::abs(grid.point(from).x - grid.point(to).x) + std::abs(grid.point(from).y - grid.point(to).y);
}

void take_nearby(const Grid& grid, int gap, std::vector<Cell>& left, std::vector<Cell>& cells) {
  for (std::size_t done = 0; done < cells.size(); ++done) {
    const auto far = std::stable_partition(
        left.begin(), left.end(), [&](Cell cell) { return distance(grid, cells[done], cell) > gap; });
    cells.insert(cells.end(), far, left.end());
    left.erase(far, left.end());
  }
}

std::vector<std::vector<Cell>> split_into_places(const Grid& grid, std::vector<Cell> cells) {
  std::vector<std::vector<Cell>> places;
  while (!cells.empty()) {
    places.emplace_back().push_back(cells.back());
    cells.pop_back();
    take_nearby(grid, kRegionGap, cells, places.back());
  }
  return places;
}

std::vector<std::vector<Cell>> differing_places(const Grid& grid, const BoardCount& one,
                                                const BoardCount& other) {
  std::vector<Cell> cells = grid.cells();
  std::erase_if(cells, [&](Cell cell) { return one.worth[cell] == other.worth[cell]; });
  return split_into_places(grid, std::move(cells));
}

Point ko_beside(const Grid& grid, const std::vector<AddedMove>& moves, Cell cell) {
  const auto found = std::ranges::find_if(moves, [&](const AddedMove& added) {
    return added.purpose == AddedMove::Purpose::Ko && distance(grid, grid.cell(added.move.point), cell) <= 1;
  });
  return found == moves.end() ? kPass : found->move.point;
}

int points_between(Amount from, Amount to) { return static_cast<int>((to - from).hundredths() / 100); }

LastBoard::LastBoard(const FinalPosition& position, const StrategyResults& results)
    : dead(results.dead),
      added_as(position.grid.plane(-1)),
      board(play_through(position, results.reference().added, dead, added_as)),
      borders(board, dead, kQuickReading, attacks) {}

std::vector<DoubtfulRegion> find_regions(const FinalPosition& position, const StrategyResults& results,
                                         const LastBoard& last) {
  std::vector<DoubtfulRegion> regions =
      position.counts_area() ? std::vector<DoubtfulRegion>(1) : find_disputes(position.grid, results);
  for (DoubtfulRegion& region : regions) compare_strategies(position.grid, results, region);
  if (position.counts_area()) return regions;

  const auto disputes = static_cast<std::ptrdiff_t>(regions.size());
  for (const Cell cell : position.grid.cells()) {
    const std::optional<RegionOption> option = single_move(position, results.reference(), last, cell);
    if (!option) continue;
    const auto near =
        std::find_if(regions.begin(), regions.begin() + disputes, [&](const DoubtfulRegion& region) {
          return std::ranges::any_of(region.cells,
                                     [&](Cell other) { return distance(position.grid, cell, other) <= 1; });
        });
    (near != regions.begin() + disputes ? *near : regions.emplace_back()).options.push_back(*option);
  }
  return regions;
}

}  // namespace sgfkit::go
