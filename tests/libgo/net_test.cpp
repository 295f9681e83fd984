#include <gmock/gmock.h>

#include "libgo/life/net.h"

#include <fstream>
#include <iterator>

#include "libgo/weights.h"
#include "tests/support/files.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

// training/train.py writes the file.
TEST(Net, ComputesWhatTheTrainingCodeDoes) {
  const Records records(read_file(SGFKIT_ROOT "/samples/games/13x13-handicap.sgf"));
  const go::Grid grid(records->info.size);
  go::ReadingBoard board(grid, grid.stones(records->game.board()));
  const go::Net net(go::net_weights());
  const go::Matrix odds = net.predict(net.states(make_graph(board)));

  std::ifstream file(SGFKIT_ROOT "/tests/libgo/net_outputs.txt");
  const std::vector<float> expected{std::istream_iterator<float>(file), {}};
  EXPECT_THAT(odds.values, ::testing::Pointwise(::testing::FloatNear(1e-4F), expected));
}

TEST(Net, RefusesWeightsOfAnotherShape) {
  EXPECT_THROW(go::Net{go::hand_judge_weights()}, std::invalid_argument);
}

}  // namespace
}  // namespace sgfkit::testing
