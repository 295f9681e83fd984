#include "libgo/life/enclosure.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace sgfkit::go {
namespace {

constexpr std::size_t kLargestSpace = 7;
constexpr int kMostPoints = 11;  // with the outside liberties
constexpr std::size_t kMostPositions = 20'000;

using Points = CellSet<kMostPoints + 1>;

class Siege {
 public:
  Siege(ReadingBoard& board, const Points& points, Cell target)
      : board_(board), points_(points), target_(target), defender_(board.at(target)) {}

  bool falls(Color turn) {
    if (board_.at(target_) != defender_) return true;
    auto key = 4 * static_cast<std::uint64_t>(board_.ko()) + static_cast<std::uint64_t>(turn);
    for (const Cell cell : points_) key = 4 * key + static_cast<std::uint64_t>(board_.at(cell));
    // A position that comes up again while it is being read counts as held.
    const auto [known, is_new] = verdicts_.try_emplace(key, false);
    if (!is_new || verdicts_.size() > kMostPositions) return known->second;
    return verdicts_[key] = turn == defender_ ? every_defence_fails() : some_attack_wins();
  }

 private:
  bool may_play(Cell cell, Color color) const { return cell != board_.ko() && board_.can_play(cell, color); }

  bool falls_after(Cell cell, Color color) {
    const TrialMove trial(board_, cell, color);
    return falls(opponent(color));
  }

  bool some_attack_wins() {
    const Color attacker = opponent(defender_);
    return std::ranges::any_of(
        points_, [&](Cell cell) { return may_play(cell, attacker) && falls_after(cell, attacker); });
  }

  bool every_defence_fails() {
    const ReadingBoard::Checkpoint start = board_.checkpoint();
    board_.set_ko(kNoCell);
    const bool pass_fails = falls(opponent(defender_));
    board_.undo(start);
    return pass_fails && std::ranges::all_of(points_, [&](Cell cell) {
             return !may_play(cell, defender_) || falls_after(cell, defender_);
           });
  }

  ReadingBoard& board_;
  Points points_;
  Cell target_;
  Color defender_;
  std::unordered_map<std::uint64_t, bool> verdicts_;
};

// Where the fight can be, if a safe wall closes off the stones and their liberties.
std::optional<Points> battlefield(const ReadingBoard& board, const std::vector<Cell>& space,
                                  const std::vector<Cell>& stones, const Plane<Flag>& safe) {
  const Grid& grid = board.grid();
  Points points;
  points.add_all(space);
  for (const Cell stone : stones) {
    for (const Cell next : grid.around(stone)) {
      if (board.is_empty(next)) points.add(next);
    }
  }
  const auto is_inside = [&](Cell cell) {
    return points.contains(cell) || std::ranges::find(stones, cell) != stones.end();
  };
  const auto is_wall = [&](Cell cell) {
    if (board.at(cell) != opponent(board.at(stones.front())) || !safe[cell]) return board.at(cell) == kEdge;
    return std::ranges::count_if(board.find_liberties(cell),
                                 [&](Cell liberty) { return !points.contains(liberty); }) >= 2;
  };
  const auto is_shut_in = [&](Cell cell) {
    return std::ranges::all_of(grid.around(cell),
                               [&](Cell next) { return is_inside(next) || is_wall(next); });
  };
  if (points.size() > kMostPoints || !std::ranges::all_of(points, is_shut_in) ||
      !std::ranges::all_of(stones, is_shut_in))
    return std::nullopt;
  return points;
}

}  // namespace

std::vector<Enclosure> find_dead_enclosures(ReadingBoard& board, const Plane<Flag>& safe) {
  const Grid& grid = board.grid();
  std::vector<Enclosure> found;
  for (const Color defender : kPlayers) {
    for (const std::vector<Cell>& space :
         grid.components([&](Cell cell) { return board.at(cell) != defender && board.at(cell) != kEdge; })) {
      if (space.size() > kLargestSpace ||
          std::ranges::all_of(space, [&](Cell cell) { return board.is_empty(cell); }))
        continue;
      CellSet<2> walls;
      for (const Cell cell : space) walls.add_all(board.chains_around(cell, defender));
      if (walls.size() != 1) continue;

      Enclosure enclosure{defender, {}};
      board.for_each_stone(walls.front(), [&](Cell stone) { enclosure.cells.push_back(stone); });
      const std::optional<Points> points = battlefield(board, space, enclosure.cells, safe);
      if (!points || !Siege(board, *points, walls.front()).falls(defender)) continue;
      enclosure.cells.insert(enclosure.cells.end(), space.begin(), space.end());
      found.push_back(std::move(enclosure));
    }
  }
  return found;
}

}  // namespace sgfkit::go
