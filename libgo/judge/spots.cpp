#include "libgo/judge/spots.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

// Points on which finishes differ belong to one spot if they are this near.
constexpr int kSpotGap = 3;

constexpr float kFirmTerritory = 0.9F;

ReadingBoard play_through(const Scene& scene, const std::vector<AddedMove>& moves, Plane<Flag>& dead,
                          Plane<int>& added_as) {
  ReadingBoard board = scene.board;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    play_among(board, dead, moves[index].move);
    added_as[scene.grid.cell(moves[index].move.point)] = static_cast<int>(index);
  }
  for (const Cell stone : board.captured()) added_as[stone] = board.is_empty(stone) ? -1 : added_as[stone];
  return board;
}

std::vector<Spot> find_disputes(const Grid& grid, const Finishes& finishes) {
  std::vector<Cell> left = grid.cells();
  std::erase_if(left, [&](Cell cell) {
    return std::ranges::all_of(finishes.distinct, [&](const Finished& each) {
      return each.worth[cell] == finishes.reference().worth[cell];
    });
  });
  std::vector<Spot> spots;
  while (!left.empty()) {
    std::vector<Cell>& cells = spots.emplace_back().cells;
    cells.push_back(left.back());
    left.pop_back();
    for (std::size_t done = 0; done < cells.size(); ++done) {
      const auto far = std::stable_partition(
          left.begin(), left.end(), [&](Cell cell) { return distance(grid, cells[done], cell) > kSpotGap; });
      cells.insert(cells.end(), far, left.end());
      left.erase(far, left.end());
    }
  }
  return spots;
}

// One option for each change that some finish makes.
void take_votes(const Grid& grid, const Finishes& finishes, Spot& spot) {
  const Finished& reference = finishes.reference();
  for (std::size_t way = 0; way < kWays.size(); ++way) {
    const Finished& other = finishes.by_way(way);
    Option option{.kind = Option::Kind::Follow, .finish = finishes.of_way[way]};
    if (spot.cells.empty()) option.change = points_between(reference.margin(), other.margin());
    for (const Cell cell : spot.cells) option.change += other.worth[cell] - reference.worth[cell];
    for (const Cell cell : spot.cells.empty() ? grid.cells() : spot.cells) {
      if (option.change * (other.worth[cell] - reference.worth[cell]) > 0) option.cell = cell;
    }
    spot.votes[way] = option.change;
    if (option.change != 0 && std::abs(option.change) <= kMostCorrection &&
        std::ranges::count(spot.options, option.change, &Option::change) == 0)
      spot.options.push_back(option);
  }
}

// Whether anything about a point of territory could call for a defence.
bool is_exposed(const Scene& scene, const LastBoard& last, Cell cell, Color owner) {
  const ReadingBoard& board = last.board;
  const CellSet<4> own = board.chains_around(cell, owner);
  int fewest = 99;
  for (const Cell head : own) fewest = std::min(fewest, board.liberties(head));
  const bool cuts = own.size() > 1;
  return (fewest <= 2 && (cuts || board.can_play(cell, opponent(owner)))) || (fewest <= 3 && cuts) ||
         (fewest <= 4 && !board.chains_around(cell, opponent(owner)).empty()) || scene.owner[cell] != owner ||
         scene.status.odds[owner][cell] < kFirmTerritory;
}

std::optional<Option> single_move(const Scene& scene, const Finished& reference, const LastBoard& last,
                                  Cell cell) {
  const Color owner = last.borders.owner(cell);
  if (owner == Color::None) return std::nullopt;
  if (last.added_as[cell] >= 0) {
    const auto is_foreign = [&](Cell next) {
      return last.board.at(next) != kEdge && last.borders.owner(next) != owner;
    };
    if (scene.grid.count_around(cell, is_foreign) > 0) return std::nullopt;
    return Option{.kind = Option::Kind::Drop, .change = sign(owner), .cell = cell};
  }
  if (sign(owner) * reference.worth[cell] <= 0 || !last.board.can_play(cell, owner) ||
      !is_exposed(scene, last, cell, owner))
    return std::nullopt;
  return Option{.kind = Option::Kind::Add, .change = -sign(owner), .cell = cell};
}

}  // namespace

int distance(const Grid& grid, Cell from, Cell to) {
  return std::abs(grid.point(from).x - grid.point(to).x) + std::abs(grid.point(from).y - grid.point(to).y);
}

bool is_beside_ko(const Grid& grid, const std::vector<AddedMove>& moves, Cell cell) {
  return std::ranges::any_of(moves, [&](const AddedMove& added) {
    return added.purpose == AddedMove::Purpose::Ko && distance(grid, grid.cell(added.move.point), cell) <= 1;
  });
}

int points_between(Amount from, Amount to) { return static_cast<int>((to - from).hundredths() / 100); }

LastBoard::LastBoard(const Scene& scene, const Finishes& finishes)
    : dead(finishes.dead),
      added_as(scene.grid.plane(-1)),
      board(play_through(scene, finishes.reference().added, dead, added_as)),
      borders(board, dead, kGlance, attacks) {}

std::vector<Spot> find_spots(const Scene& scene, const Finishes& finishes, const LastBoard& last) {
  std::vector<Spot> spots = scene.counts_area() ? std::vector<Spot>(1) : find_disputes(scene.grid, finishes);
  for (Spot& spot : spots) take_votes(scene.grid, finishes, spot);
  if (scene.counts_area()) return spots;

  const auto disputes = static_cast<std::ptrdiff_t>(spots.size());
  for (const Cell cell : scene.grid.cells()) {
    const std::optional<Option> option = single_move(scene, finishes.reference(), last, cell);
    if (!option) continue;
    const auto near = std::find_if(spots.begin(), spots.begin() + disputes, [&](const Spot& spot) {
      return std::ranges::any_of(spot.cells,
                                 [&](Cell other) { return distance(scene.grid, cell, other) <= 1; });
    });
    (near != spots.begin() + disputes ? *near : spots.emplace_back()).options.push_back(*option);
  }
  return spots;
}

}  // namespace sgfkit::go
