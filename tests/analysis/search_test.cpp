#include <gmock/gmock.h>

#include "sgf/analysis/search/continuations.h"
#include "sgf/analysis/search/opening_tree.h"
#include "sgf/analysis/search/query.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using testing::Records;

TEST(Searcher, TurnsTheNextMoveBackOntoTheQuery) {
  const Query query = Query::of_region(Records("(;B[pd];W[qf])")->game.board(), {{12, 0}, {18, 6}}, false);
  const Records records("(;RE[B+R];B[dp];W[cn];B[fq])(;RE[B+R];W[dd];B[fc];W[cf])");
  Searcher searcher(query, true);
  Continuations continuations;
  for (std::size_t index = 0; index < 2; ++index)
    continuations.add(std::array{searcher.find(records[index].game).value()}, records[index].info.result);
  const std::vector<Continuation> next = continuations.result();
  ASSERT_EQ(next.size(), 1);
  EXPECT_EQ(to_sgf(next[0].move), ";B[nc]");
  EXPECT_EQ(next[0].outcomes.wins, 1);
  EXPECT_EQ(next[0].outcomes.losses, 1);
  EXPECT_FALSE(Searcher(query, false).find(records[1].game));
}

TEST(Query, KnowsWhenItHasNoStone) {
  const go::Board board = Records("(;B[pd])")->game.board();
  EXPECT_FALSE(Query::of_region(board, {{0, 0}, {5, 5}}, false).has_stone());
  EXPECT_TRUE(Query::of_region(board, {{15, 3}, {15, 3}}, false).has_stone());
}

TEST(OpeningTree, MergesSymmetriesAndLeavesOutRareMoves) {
  const Records records("(;DT[1990];B[pd])(;DT[2000];B[dp])(;B[jj])(;SZ[9];B[ee])");
  const OpeningScope scope;
  OpeningTree tree;
  for (std::size_t index = 0; index < records.size(); ++index) tree.add(records[index], scope);
  EXPECT_EQ(tree.sequences(), 3);
  EXPECT_EQ(tree.unfold(scope, 1).children.size(), 2);
  const OpeningNode root = tree.unfold(scope, 2);
  ASSERT_EQ(root.children.size(), 1);
  EXPECT_EQ(root.children[0].use.first_year, 1990);
  EXPECT_EQ(root.children[0].use.last_year, 2000);
}

}  // namespace
}  // namespace sgfkit::sgf
