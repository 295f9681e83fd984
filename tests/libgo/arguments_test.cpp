#include <gmock/gmock.h>

#include "sgfkit/go/ending.h"

namespace sgfkit::go {
namespace {

TEST(Arguments, APointFarOffTheBoardDoesNotWrapOntoIt) {
  Game game(Size{19, 19});
  for (const Point point : {Point{259, 3}, Point{3, -253}, Point{19, 0}, Point{-1, -1}})
    EXPECT_FALSE(is_legal(game.play({Color::Black, point})));
  EXPECT_EQ(game.board().at({3, 3}), Color::None);
  EXPECT_THROW(game.board().at({259, 3}), std::invalid_argument);
  EXPECT_THROW(name(Point{19, 0}, Size{19, 19}), std::invalid_argument);
}

TEST(Arguments, ThatMakeNoSenseThrowAndChangeNothing) {
  Game game(Size{9, 9});
  EXPECT_THROW(game.play({Color::None, {3, 3}}), std::invalid_argument);
  EXPECT_THROW(game.setup(std::vector<Placement>{{{1, 1}, Color::Black}, {{9, 9}, Color::Black}}),
               std::invalid_argument);
  EXPECT_THROW(judge_ending(game, Color::None, {}), std::invalid_argument);
  EXPECT_THROW(judge_ending(game, Color::Black, {.komi = {}, .handicap = -1}), std::invalid_argument);
  EXPECT_THROW(Board(Size{53, 9}), std::invalid_argument);
  EXPECT_EQ(game.play_stones(std::vector<Move>{{Color::None, {1, 1}}}), 0);
  EXPECT_EQ(game.steps(), 0);
  EXPECT_EQ(game.board().at({1, 1}), Color::None);
}

}  // namespace
}  // namespace sgfkit::go
