#include "libgo/life/net.h"

#include <fstream>
#include <iterator>

#include "libgo/life/weights.h"
#include "tests/support/records.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

// training/reference.py writes the file.
TEST(Net, ComputesWhatTheTrainingCodeDoes) {
  const Records records(read_file(SGFKIT_ROOT "/samples/games/13x13-handicap.sgf"));
  const go::Grid grid(records->info.size);
  go::ReadingBoard board(grid, grid.stones(records->game.board()));
  const go::Matrix odds = go::Net(go::net_weights()).predict(make_graph(board));

  std::ifstream file(SGFKIT_ROOT "/tests/libgo/net_outputs.txt");
  const std::vector<float> expected{std::istream_iterator<float>(file), {}};
  EXPECT_THAT(odds.values, ::testing::Pointwise(::testing::FloatNear(1e-4F), expected));
}

TEST(Net, RefusesWeightsOfAnotherShape) { EXPECT_THROW(go::Net{go::judge_weights()}, std::invalid_argument); }

}  // namespace
}  // namespace sgfkit::testing
