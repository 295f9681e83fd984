#include "libgo/life/reading_board.h"

#include <gmock/gmock.h>

#include <set>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

// What the board keeps for a chain, against a fresh look at its stones.
void expect_true_chain(const ReadingBoard& board, Cell head) {
  std::set<Cell> liberties;
  std::set<Cell> enemies;
  int stones = 0;
  board.for_each_stone(head, [&](Cell stone) {
    ++stones;
    for (const Cell next : board.grid().around(stone)) {
      if (board.is_empty(next)) liberties.insert(next);
      if (board.at(next) == opponent(board.at(head)) && board.liberties(next) <= 3)
        enemies.insert(board.chain(next));
    }
  });
  ASSERT_EQ(board.size(head), stones);
  ASSERT_EQ(board.liberties(head), liberties.size());
  const Liberties found = board.find_liberties(head);
  ASSERT_EQ(found.size(), std::min(board.liberties(head), 8));
  ASSERT_TRUE(std::ranges::all_of(found, [&](Cell cell) { return liberties.contains(cell); }));
  const CellSet<16> weak = board.weak_neighbours(head, 3);
  ASSERT_TRUE(weak.full() || std::set<Cell>(weak.begin(), weak.end()) == enemies);
}

TEST(ReadingBoard, KnowsItsChainsThroughMovesAndUndoing) {
  Random random(7);
  for (const Size size : {Size{5, 5}, {2, 30}, {13, 13}}) {
    const Grid grid(size);
    Board plain(size);
    ReadingBoard board(grid, grid.stones(plain));
    std::vector<std::pair<ReadingBoard::Checkpoint, Board>> earlier;
    for (int turn = 0; turn < 8 * size.area(); ++turn) {
      const Cell cell = grid.cells()[random.below(grid.cells().size())];
      const Color color = kPlayers[random.below(2)];
      if (!earlier.empty() && random.below(12) == 0) {
        board.undo(earlier.back().first);
        plain = earlier.back().second;
        earlier.pop_back();
      } else if (board.can_play(cell, color)) {
        earlier.emplace_back(board.checkpoint(), plain);
        std::vector<Change> lifted;
        plain.put({color, grid.point(cell)}, lifted);
        ASSERT_EQ(board.play(cell, color), lifted.size());
      }
      ASSERT_EQ(board.stones(), grid.stones(plain));
      for (const Cell head : grid.cells()) {
        if (board.chain(head) == head) expect_true_chain(board, head);
      }
      if (HasFatalFailure()) return;
    }
  }
}

}  // namespace
}  // namespace sgfkit::go
