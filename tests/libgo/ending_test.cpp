// Life, death and the last moves. In these pictures x and o are the stones that should be found dead.
#include <gmock/gmock.h>

#include "libgo/finish/finish.h"
#include "libgo/life/benson.h"
#include "libgo/life/fights.h"
#include "libgo/life/layers.h"
#include "libgo/random.h"
#include "sgfkit/go/ending.h"
#include "tests/support/diagrams.h"

namespace sgfkit::testing {
namespace {

using enum go::Color;
using ::testing::Contains;

go::Ending after_passes(const Picture& picture) {
  go::Game game = picture.game();
  game.play({Black});
  game.play({White});
  return judge_ending(game, Black, {});
}

go::Ending expect_dead(std::string_view text) {
  const Picture picture(text);
  go::Ending ending = after_passes(picture);
  EXPECT_EQ(ending.dead, picture.points("xo")) << text;
  return ending;
}

/// Sets a white corner of three rows into a settled board of Black's.
std::string corner(std::string_view rows) {
  return std::string(rows) + R"(
      X X X X X X X X X
      . X . X . X . X .
      X X X X X X X X X
      O O O O O O O O O
      . O . O . O . O .
      O O O O O O O O O)";
}

std::vector<go::Point> defences(const go::Ending& ending) {
  std::vector<go::Point> points;
  for (const go::AddedMove& added : ending.added) {
    if (added.purpose == go::AddedMove::Purpose::Defence) points.push_back(added.move.point);
  }
  return points;
}

TEST(Life, TwoEyesLive) {
  EXPECT_TRUE(expect_dead(corner(R"(. O . O X . . . .
                                    O O O O X . . . .
                                    X X X X X . . . .)"))
                  .sure);
}

TEST(Life, AFalseEyeIsNoEye) {
  expect_dead(corner(R"(. o . o X . . . .
                        o o o X X . . . .
                        X X X X X . . . .)"));
}

TEST(Life, TheDeadShapesDie) {
  expect_dead(corner(R"(. X . o X . . . .
                        o o o o X . . . .
                        X X X X X . . . .)"));
  expect_dead(corner(R"(. . o X . . . . .
                        . . o X . . . . .
                        o o o X . . . . .)"));
  expect_dead(corner(R"(o . X . o X . . .
                        o o . o o X . . .
                        X o o o X X . . .)"));
  expect_dead(corner(R"(X X . o X . . . .
                        X . o o X . . . .
                        o o o X X . . . .)"));
}

TEST(Life, FourInARowLives) {
  expect_dead(corner(R"(O . . . . O X . .
                        O O O O O O X . .
                        X X X X X X X . .)"));
}

TEST(Life, BentFourInTheCornerIsDead) {
  expect_dead(corner(R"(X X . o X . . . .
                        X o o o X . . . .
                        . o X X X . . . .
                        o o X . . . . . .)"));
}

TEST(Life, SekiWithoutEyes) {
  const go::Ending ending = expect_dead(corner(R"(O . X X X . O X .
                                                  O O O O O O O X .
                                                  X X X X X X X X .)"));
  EXPECT_THAT(ending.score.seki, Contains(go::Point(3, 0)));
}

TEST(Life, SekiWithEyes) {
  const go::Ending ending = expect_dead(R"(. X . O . O X . .
                                           X X X O O O X . .
                                           O O O X X X X . .
                                           . . O X . . . . .
                                           . . O X . . X . .
                                           . O O X . . . . .
                                           . . O X . X . . .
                                           . . O X . . . . .
                                           . . O X . . . . .)");
  EXPECT_THAT(ending.score.tally.black.territory, ::testing::Not(Contains(go::Point(0, 0))));
}

std::vector<go::Point> read_as(bool dead, const Picture& picture, float life_inside) {
  const go::Grid grid(picture.size());
  go::ReadingBoard board(grid, grid.stones(picture.game().board()));
  go::Plane<float> life = grid.plane(1.0F);
  for (const go::Point point : picture.points("xo")) life[grid.cell(point)] = life_inside;
  go::Plane<go::Flag> found = grid.plane<go::Flag>();
  for (const go::Fate& fate : read_fights(board, life))
    board.for_each_stone(fate.stone, [&](go::Cell stone) { found[stone] = fate.dies == dead; });
  return grid.points(found);
}

// Whatever the net makes of the small letters, they cannot be captured.
TEST(Fights, FindWhatCannotBeCaptured) {
  for (const char* text : {R"(. x . x o . o X . .
                              x x x o o o o X . .
                              o x o o X X X X . .
                              . o o X X . . . . .
                              o o X X . . . . . .
                              X X X . . . . . . .)",  // a double ko
                           R"(o . x x x . o X . .
                              o o o o o o o X . .
                              X X X X X X X X . .
                              . . . . . . . . . .)",
                           R"(. x . o . o X . . .
                              x x x o o o X . . .
                              O O O X X X X . . .
                              . . O X . . . . . .
                              . . O X . . . . . .)"}) {
    const Picture picture(text);
    EXPECT_EQ(read_as(false, picture, 0.02F), picture.points("xo")) << text;
  }
}

TEST(Fights, LeaveAloneAGroupWhoseSecondEyeIsFalse) {
  const Picture picture(R"(. o . o X . .
                           o o o X X . .
                           X X X X . . .
                           . . . . . . .)");
  EXPECT_THAT(read_as(false, picture, 0.5F), ::testing::Not(Contains(go::Point(1, 1))));
}

TEST(Fights, ReadALivingShapeWithRoomOutside) {
  const Picture picture(R"(o . . . . o . . . .
                           o o o o o o . X . .
                           . . . . . . . X . .
                           X X X X X X X X . .)");
  EXPECT_EQ(read_as(false, picture, 0.02F), picture.points("o"));
}

TEST(Fights, KillBentFourThatLooksLikeSeki) {
  const Picture picture(R"(X X . o X . .
                           X o o o X . .
                           . o X X X . .
                           o o X . . . .
                           X X X . . . .)");
  EXPECT_EQ(read_as(true, picture, 0.97F), picture.points("o"));
}

TEST(Rulings, AGroupThatLosesARaceSparesItsRival) {
  const Picture picture(R"(. X . o X . . . .
                           X X X o X . . . .
                           O O O X X . . . .
                           . . O X . . . . .
                           . . O X . . X . .
                           . O O X . . . . .
                           . . O X . X . . .
                           . . O X . . . . .
                           . . O X . . . . .)");
  go::Game game = picture.game();
  game.play({Black});
  EXPECT_EQ(judge_ending(game, White, {}).dead, picture.points("o"));
  EXPECT_THAT(judge_ending(game, White, {}, {.dead = {{1, 0}}}).dead,
              ::testing::ElementsAre(go::Point(0, 1), go::Point(1, 0), go::Point(1, 1), go::Point(2, 1)));
  EXPECT_THROW(judge_ending(game, White, {}, {.alive = {{0, 0}}}), std::invalid_argument);
  EXPECT_THROW(judge_ending(game, White, {}, {.dead = {{1, 0}}, .alive = {{1, 1}}}), std::invalid_argument);
}

TEST(Life, StonesInASnapbackAreDead) {
  // White can take the stone in the corner, and then loses everything.
  expect_dead(corner(R"(X . o X . . . . .
                        o o o X . . . . .
                        X X X X . . . . .)"));
}

TEST(Life, BensonProvesOnlyWhatNeedsNoAnswer) {
  const Picture picture(R"(b X b X . O . . O
                           X X X X . O O O O)");
  const go::Grid grid(picture.size());
  const go::Plane<go::Color> proven =
      proven_owners(go::ReadingBoard(grid, grid.stones(picture.game().board())));
  for (const go::Point point : picture.points("Xb")) EXPECT_EQ(proven[grid.cell(point)], Black);
  for (const go::Point point : picture.points("O")) EXPECT_EQ(proven[grid.cell(point)], None);
}

TEST(Tactics, SeesASnapbackAndADoubleAtari) {
  for (const char* text : {R"(. 1 o X . .
                              O O O X . .
                              X X X X . .)",
                           R"(. . . . . . .
                              . . X . . . .
                              . X o 1 . . .
                              . . . O X . .
                              . . . X . . .
                              . . . . . . .)"}) {
    const Picture picture(text);
    const go::Grid grid(picture.size());
    go::ReadingBoard board(grid, grid.stones(picture.game().board()));
    const go::Plane<go::Flag> vital = grid.plane<go::Flag>(true);
    const std::optional<go::AttackPoints> zone =
        go::Tactics(board, vital, {}).attack(grid.cell(picture.point('o')));
    ASSERT_TRUE(zone) << text;
    EXPECT_TRUE(zone->contains(grid.cell(picture.point('1'))));
  }
}

TEST(Finishing, FillingTheNeutralPointForcesADefence) {
  // Whoever fills 1, White's two stones are left with the liberty at 2 alone.
  const Picture picture(R"(. . . X O . . . .
                           . . . X O . . . .
                           . X . X O . O . .
                           . . X X X O . . .
                           . X 1 O O 2 O . .
                           . . X X X O . . .
                           . X . X O . O . .
                           . . . X O . . . .
                           . . . X O . . . .)");
  for (const go::Color to_move : go::kPlayers) {
    const go::Ending ending = judge_ending(picture.game(), to_move, {});
    EXPECT_EQ(defences(ending), std::vector{picture.point('2')});
    EXPECT_THAT(ending.unsettled, Contains(picture.point('2')));
    EXPECT_THAT(ending.score.tally.white.territory, ::testing::Not(Contains(picture.point('2'))));
  }
  EXPECT_TRUE(after_passes(picture).added.empty());
}

TEST(Finishing, AnOpenBorderIsUnfinished) {
  const Picture picture(R"(. . . X O . . . .
                           . . . X O . . . .
                           . X . X O . O . .
                           . . . X O . . . .
                           . . . X O . . . .
                           . . X X O O . . .
                           . . . . . . . . .
                           . . . . 1 . . . .
                           . . . . . . . . .)");
  const go::Ending ending = after_passes(picture);
  EXPECT_FALSE(ending.finished);
  EXPECT_FALSE(ending.sure);
  EXPECT_FALSE(ending.unsettled.empty());
}

TEST(Finishing, TheLastKoIsFilled) {
  const Picture picture(R"(. . . X O . . . .
                           . . . X O . . . .
                           . X . X O . O . .
                           . . . X O O . . .
                           . . X 1 X O . . .
                           . . . X O O . O .
                           . X . X O . . . .
                           . . . X O . . . .
                           . . . X O . . . .)");
  const go::Ending ending = judge_ending(picture.game(), Black, {});
  ASSERT_FALSE(ending.added.empty());
  EXPECT_EQ(ending.added[0].move, (go::Move{Black, picture.point('1')}));
  EXPECT_EQ(ending.added[0].purpose, go::AddedMove::Purpose::Ko);
}

TEST(Finishing, AddsOnlyLegalMovesOnAnyBoard) {
  go::Random random(3);
  for (const go::Size size : {go::Size{1, 1}, {2, 2}, {1, 9}, {5, 5}, {7, 4}, {9, 9}, {9, 9}, {52, 3}}) {
    go::Game game(size);
    for (int turn = 0; turn < 2 * size.area(); ++turn) {
      const auto cell = static_cast<int>(random.below(static_cast<std::size_t>(size.area())));
      game.play({turn % 2 == 0 ? Black : White, {cell % size.width, cell / size.width}});
    }
    const go::Ending ending = judge_ending(game, Black, {});
    EXPECT_EQ(judge_ending(game, Black, {}).confidence, ending.confidence);
    for (const go::AddedMove& added : ending.added) {
      game.play({opponent(added.move.color)});
      EXPECT_TRUE(is_legal(game.play(added.move)));
    }
  }
}

TEST(Layers, VectorsGiveTheSameBitsAsPlainArithmetic) {
  go::Random random(4);
  go::Layer layer{{37, 48}, std::vector<float>(48)};
  go::Matrix input(11, 37);
  for (std::vector<float>* numbers : {&layer.weights.values, &layer.bias, &input.values}) {
    for (float& number : *numbers) number = static_cast<float>(random.below(2001)) / 997 - 1;
  }
  EXPECT_EQ(layer.apply(input).values, layer.apply_plainly(input).values);
}

}  // namespace
}  // namespace sgfkit::testing
