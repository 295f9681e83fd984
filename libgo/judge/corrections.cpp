#include "libgo/judge/regions.h"

#include <algorithm>
#include <map>

namespace sgfkit::go {
namespace {

struct Path {
  double odds = 1;
  std::vector<Correction> taken;
};

// The moves of one finish near some cells, and those of another elsewhere.
std::vector<AddedMove> splice(const Grid& grid, const std::vector<Cell>& cells, int radius,
                              const std::vector<AddedMove>& inner, std::vector<AddedMove> outer) {
  const auto is_near = [&](const AddedMove& added) {
    return std::ranges::any_of(
        cells, [&](Cell cell) { return distance(grid, cell, grid.cell(added.move.point)) <= radius; });
  };
  const auto place = std::ranges::find_if(outer, is_near) - outer.begin();
  std::erase_if(outer, is_near);
  std::ranges::copy_if(inner, std::inserter(outer, outer.begin() + place), is_near);
  return outer;
}

}  // namespace

std::optional<std::vector<Correction>> likeliest_with_sum(const std::vector<Correction>& all, int sum) {
  std::map<int, Path> best{{0, {}}};
  std::map<int, Path> before;
  const DoubtfulRegion* region = nullptr;
  for (const Correction& correction : all) {
    if (correction.region != region) before = best;
    region = correction.region;
    for (const auto& [from, path] : before) {
      const int to = from + correction.option->change;
      const auto rival = best.find(to);
      if (std::abs(to) > 2 * kMostCorrection ||
          (rival != best.end() && rival->second.odds >= path.odds * correction.odds))
        continue;
      Path& longer = best[to] = path;
      longer.odds *= correction.odds;
      longer.taken.push_back(correction);
    }
  }
  return best.contains(sum) ? std::optional(best[sum].taken) : std::nullopt;
}

std::optional<BoardCount> correct(FinalPosition& position, const StrategyResults& results,
                                  const BoardCount& counted, const Correction& correction) {
  const RegionOption& option = *correction.option;
  const auto recount = [&](std::vector<AddedMove> moves) {
    std::optional<BoardCount> again = count_after(position, results.dead, std::move(moves));
    return again && points_between(counted.margin(), again->margin()) == option.change ? again : std::nullopt;
  };
  std::vector<AddedMove> moves = counted.added;
  if (option.kind == RegionOption::Kind::Add) {
    moves.push_back({{option.change < 0 ? Color::Black : Color::White, position.grid.point(option.cell)},
                     AddedMove::Purpose::Defence});
    return recount(std::move(moves));
  }
  if (option.kind == RegionOption::Kind::Drop) {
    const auto last = std::find_if(moves.rbegin(), moves.rend(), [&](const AddedMove& added) {
      return added.move.point == position.grid.point(option.cell);
    });
    if (last != moves.rend()) moves.erase(std::prev(last.base()));
    return recount(std::move(moves));
  }

  // A whole finish keeps its moves in turn, so it is taken if it differs nowhere else.
  const FinishedCount& other = results.distinct[option.finish];
  const auto differs_elsewhere = [&](Cell cell) {
    return other.worth[cell] != counted.worth[cell] &&
           std::ranges::count(correction.region->cells, cell) == 0;
  };
  if (correction.region->cells.empty() || std::ranges::none_of(position.grid.cells(), differs_elsewhere))
    return recount(other.added);
  for (const int radius : {3, 2, 4, 1, 6, 0}) {
    if (std::optional<BoardCount> again =
            recount(splice(position.grid, correction.region->cells, radius, other.added, moves)))
      return again;
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
