#include "libgo/judge/shape_facts.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sgfkit::go {
namespace {

// How much there is of each kind of point, at each of four distances.
void add_rings(const Borders& borders, Cell cell, Color own, Facts& facts) {
  const Grid& grid = borders.board().grid();
  const Point centre = grid.point(cell);
  const int across = std::min<int>(centre.x, grid.size().width - 1 - centre.x);
  const int down = std::min<int>(centre.y, grid.size().height - 1 - centre.y);
  facts.one_of(std::min(across, down), 0, 2);
  facts.one_of(std::max(across, down), 0, 3);

  std::array<std::array<float, 4>, 4> rings{};
  for (int dx = -2; dx <= 2; ++dx) {
    for (int dy = -2; dy <= 2; ++dy) {
      const int square = dx * dx + dy * dy;
      const Point point(centre.x + dx, centre.y + dy);
      if (square == 0 || square > 5 || !grid.size().contains(point)) continue;
      const Color living = borders.living(grid.cell(point));
      const std::size_t kind = living == own                                ? 0
                               : living != Color::None                      ? 1
                               : borders.board().is_empty(grid.cell(point)) ? 2
                                                                            : 3;
      rings[static_cast<std::size_t>(square <= 2 ? square - 1 : square - 2)][kind] +=
          square == 5 ? 0.25F : 0.5F;
    }
  }
  for (const auto& ring : rings) facts.add(ring);
}

// Enemy stones on the diagonals, by how many of the two points between are ours.
void add_corners(const Borders& borders, Cell cell, Color own, Facts& facts) {
  const Grid& grid = borders.board().grid();

  std::array<float, 3> corners{};
  for (const int side : {-1, 1}) {
    for (const int row : {-grid.stride(), grid.stride()}) {
      if (borders.living(cell + side + row) != opponent(own)) continue;
      ++corners[(borders.living(cell + side) == own ? 1U : 0U) +
                (borders.living(cell + row) == own ? 1U : 0U)];
    }
  }
  facts.add(corners);
}

std::vector<Cell> weakest_first(const ReadingBoard& board, const CellSet<4>& heads) {
  std::vector<Cell> sorted(heads.begin(), heads.end());
  std::ranges::sort(sorted, {},
                    [&](Cell head) { return std::tuple(board.liberties(head), board.size(head), head); });
  return sorted;
}

// The chains beside the point, and the space in which it lies.
void add_neighbours(const Borders& borders, Cell cell, Color own, Facts& facts) {
  const ReadingBoard& board = borders.board();
  std::vector<Cell> friends = weakest_first(board, board.chains_around(cell, own));
  std::vector<Cell> enemies = weakest_first(board, board.chains_around(cell, opponent(own)));
  facts.one_of(static_cast<int>(friends.size()), 0, 3);
  friends.resize(2, kNoCell);
  for (const Cell head : {friends[0], friends[1], enemies.empty() ? kNoCell : enemies.back()}) {
    facts.one_of(board.liberties(head), 0, 5);
    facts.count(board.size(head), 4);
  }

  Plane<Flag> inside = board.grid().plane<Flag>();
  std::vector<Cell> space;
  if (borders.living(cell) == Color::None)
    space =
        board.grid().flood(cell, inside, [&](Cell, Cell to) { return borders.living(to) == Color::None; });
  const auto prisoners = std::ranges::count_if(space, [&](Cell each) { return !board.is_empty(each); });
  facts.one_of(static_cast<int>(std::bit_width(space.size())), 1, 5);
  facts.count(prisoners, 3);
  facts.count(std::ssize(space) - prisoners, 4);
  facts.add(static_cast<float>(prisoners) / static_cast<float>(space.size() + 1));

  int dead_liberties = 0;    // the most of a dead chain that touches the weakest friend
  int living_liberties = 5;  // the fewest of a living one
  int elsewhere = 0;         // that friend's liberties in other spaces
  if (friends[0] != kNoCell) {
    for (const Cell enemy : board.weak_neighbours(friends[0], 9)) {
      if (borders.living(enemy) == Color::None)
        dead_liberties = std::max(dead_liberties, board.liberties(enemy));
      else
        living_liberties = std::min(living_liberties, board.liberties(enemy));
    }
    for (const Cell liberty : board.find_liberties(friends[0])) elsewhere += inside[liberty] ? 0 : 1;
  }
  facts.one_of(dead_liberties, 0, 4);
  facts.one_of(living_liberties, 2, 5);
  facts.one_of(elsewhere, 0, 3);
}

// What a stone of either player would do there.
void add_moves(Borders& borders, Cell cell, Color own, Facts& facts) {
  ReadingBoard& board = borders.board();
  int own_liberties = 0;
  int own_captures = 0;
  if (board.can_play(cell, own)) {
    const TrialMove defence(board, cell, own);
    own_liberties = board.liberties(cell);
    own_captures = defence.captures();
  }
  facts.one_of(own_liberties, 1, 5);
  facts.flag(own_captures > 0);

  std::optional<TrialMove> attack;
  if (board.can_play(cell, opponent(own))) attack.emplace(board, cell, opponent(own));
  std::array<int, 3> pressed{};  // chains by their liberties
  for (const Cell head : attack ? board.chains_around(cell, own) : CellSet<4>()) {
    if (board.liberties(head) <= 2) ++pressed[static_cast<std::size_t>(board.liberties(head))];
  }
  facts.one_of(attack ? board.liberties(cell) : 0, 0, 4);
  facts.one_of(pressed[1], 0, 2);
  facts.add(static_cast<float>(pressed[2]));
  facts.flag(attack && attack->captures() > 0);
  const Plane<Flag> everything = board.grid().plane<Flag>(true);
  facts.flag(attack && board.liberties(cell) <= 3 &&
             Tactics(board, everything, {.quiet_moves = 1, .nodes = 60}).attack(cell));
  facts.flag(attack && borders.threat_near(cell, own));
}

}  // namespace

void add_shape(Borders& borders, Cell cell, Color own, Facts& facts) {
  add_rings(borders, cell, own, facts);
  add_corners(borders, cell, own, facts);
  add_neighbours(borders, cell, own, facts);
  add_moves(borders, cell, own, facts);
}

}  // namespace sgfkit::go
