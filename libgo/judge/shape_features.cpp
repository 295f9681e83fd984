#include "libgo/judge/point_features.h"

#include <algorithm>
#include <bit>

namespace sgfkit::go {
namespace {

void add_rings(const Borders& borders, Cell cell, Color own, ShapeFeatures& shape) {
  const Grid& grid = borders.board().grid();
  const Point centre = grid.point(cell);
  const int across = std::min<int>(centre.x, grid.size().width - 1 - centre.x);
  const int down = std::min<int>(centre.y, grid.size().height - 1 - centre.y);
  shape.line = std::min(across, down);
  shape.line_across = std::max(across, down);

  for (int dx = -2; dx <= 2; ++dx) {
    for (int dy = -2; dy <= 2; ++dy) {
      const int square = dx * dx + dy * dy;
      const Point point(centre.x + dx, centre.y + dy);
      if (square == 0 || square > 5 || !grid.size().contains(point)) continue;
      const Color living = borders.living(grid.cell(point));
      auto& ring = shape.rings[static_cast<std::size_t>(square <= 2 ? square - 1 : square - 2)];
      float& kind = living == own                                ? ring.own
                    : living != Color::None                      ? ring.enemy
                    : borders.board().is_empty(grid.cell(point)) ? ring.empty
                                                                 : ring.dead;
      kind += square == 5 ? 0.25F : 0.5F;
    }
  }
}

void add_corners(const Borders& borders, Cell cell, Color own, ShapeFeatures& shape) {
  const Grid& grid = borders.board().grid();
  for (const int side : {-1, 1}) {
    for (const int row : {-grid.stride(), grid.stride()}) {
      if (borders.living(cell + side + row) != opponent(own)) continue;
      ++shape.enemy_diagonals[(borders.living(cell + side) == own ? 1U : 0U) +
                              (borders.living(cell + row) == own ? 1U : 0U)];
    }
  }
}

std::vector<Cell> weakest_first(const ReadingBoard& board, const CellSet<4>& heads) {
  std::vector<Cell> sorted(heads.begin(), heads.end());
  std::ranges::sort(sorted, {},
                    [&](Cell head) { return std::tuple(board.liberties(head), board.size(head), head); });
  return sorted;
}

// The chains beside the point, and the space in which it lies.
void add_neighbours(const Borders& borders, Cell cell, Color own, ShapeFeatures& shape) {
  const ReadingBoard& board = borders.board();
  std::vector<Cell> friends = weakest_first(board, board.chains_around(cell, own));
  std::vector<Cell> enemies = weakest_first(board, board.chains_around(cell, opponent(own)));
  shape.own_chains = static_cast<int>(friends.size());
  friends.resize(2, kNoCell);
  const auto chain = [&](Cell head) { return ShapeFeatures::Chain{board.liberties(head), board.size(head)}; };
  shape.weakest_own = chain(friends[0]);
  shape.second_own = chain(friends[1]);
  shape.strongest_enemy = chain(enemies.empty() ? kNoCell : enemies.back());

  Plane<Flag> inside = board.grid().plane<Flag>();
  std::vector<Cell> space;
  if (borders.living(cell) == Color::None)
    space =
        board.grid().flood(cell, inside, [&](Cell, Cell to) { return borders.living(to) == Color::None; });
  const auto prisoners = std::ranges::count_if(space, [&](Cell each) { return !board.is_empty(each); });
  shape.region_size_bits = static_cast<int>(std::bit_width(space.size()));
  shape.region_prisoners = prisoners;
  shape.region_empty = std::ssize(space) - prisoners;
  shape.prisoner_share = static_cast<float>(prisoners) / static_cast<float>(space.size() + 1);

  int dead_liberties = 0;
  int living_liberties = 5;
  int elsewhere = 0;
  if (friends[0] != kNoCell) {
    for (const Cell enemy : board.weak_neighbours(friends[0], 9)) {
      if (borders.living(enemy) == Color::None)
        dead_liberties = std::max(dead_liberties, board.liberties(enemy));
      else
        living_liberties = std::min(living_liberties, board.liberties(enemy));
    }
    for (const Cell liberty : board.find_liberties(friends[0])) elsewhere += inside[liberty] ? 0 : 1;
  }
  shape.dead_enemy_liberties = dead_liberties;
  shape.living_enemy_liberties = living_liberties;
  shape.liberties_elsewhere = elsewhere;
}

// What a stone of either player would do there.
void add_moves(Borders& borders, Cell cell, Color own, ShapeFeatures& shape) {
  ReadingBoard& board = borders.board();
  if (board.can_play(cell, own)) {
    const TrialMove defence(board, cell, own);
    shape.defence_liberties = board.liberties(cell);
    shape.defence_captures = defence.captures() > 0;
  }

  if (!board.can_play(cell, opponent(own))) return;
  const TrialMove attack(board, cell, opponent(own));
  int in_atari = 0;
  for (const Cell head : board.chains_around(cell, own)) {
    in_atari += board.liberties(head) == 1 ? 1 : 0;
    shape.chains_with_two_liberties += board.liberties(head) == 2 ? 1.0F : 0.0F;
  }
  shape.attack_liberties = board.liberties(cell);
  shape.chains_in_atari = in_atari;
  shape.attack_captures = attack.captures() > 0;
  const Plane<Flag> everything = board.grid().plane<Flag>(true);
  shape.attacker_can_be_taken =
      board.liberties(cell) <= 3 && Tactics(board, everything, {.quiet_moves = 1, .nodes = 60}).attack(cell);
  shape.attack_threatens = borders.threat_near(cell, own).has_value();
}

}  // namespace

ShapeFeatures describe_shape(Borders& borders, Cell cell, Color own) {
  ShapeFeatures shape;
  add_rings(borders, cell, own, shape);
  add_corners(borders, cell, own, shape);
  add_neighbours(borders, cell, own, shape);
  add_moves(borders, cell, own, shape);
  return shape;
}

}  // namespace sgfkit::go
