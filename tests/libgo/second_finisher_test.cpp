// In these pictures x and o are dead.
#include "libgo/second_finisher/second_finisher.h"

#include <gmock/gmock.h>

#include "libgo/counting/survey.h"
#include "libgo/second_finisher/captures.h"
#include "sgf/record/position.h"
#include "sgfkit/go/ending.h"
#include "tests/support/diagrams.h"
#include "tests/support/files.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

using enum go::Color;

bool is_captured(std::string_view text, go::Point stone) {
  const Picture picture(text);
  const go::Grid grid(picture.size());
  go::ReadingBoard board(grid, grid.stones(picture.game().board()));
  return can_be_captured(board, grid.cell(stone));
}

TEST(SecondFinisher, ReadsALadderAndItsBreaker) {
  constexpr std::string_view kTop = R"(. . . . . . .
                                       . . X X . . .
                                       . X O . . . .
                                       . . . . . . .
                                       . . . . . . .)";
  EXPECT_TRUE(is_captured(std::string(kTop) + "\n. . . . . . .\n. . . . . . .", {2, 2}));
  EXPECT_FALSE(is_captured(std::string(kTop) + "\nO O O O O O O\n. . . . . . .", {2, 2}));
}

TEST(SecondFinisher, FillsTheDameAndPlaysTheDefenceThatThisForces) {
  const Picture picture(R"(. . X O . . .
                           . X X O O . .
                           . ? X 1 O . .
                           . X O O O . .
                           . X O . . . .)");
  const Picture weak(R"(. . X O O O . .
                        . X O O . O . .
                        . ? X 1 O O . .
                        . X O O O . . .
                        . X O . . . . .)");
  const auto finish = [](const Picture& shown) {
    const go::Grid grid(shown.size());
    return finish_plainly({grid, grid.stones(shown.game().board())}, grid.plane<go::Flag>(), White, 1);
  };
  EXPECT_THAT(finish(picture), ::testing::ElementsAre(go::Move{White, picture.point('1')}));
  EXPECT_THAT(finish(weak),
              ::testing::IsSupersetOf({go::Move{White, weak.point('1')}, {Black, weak.point('?')}}));
}

TEST(SecondFinisher, MustAgreeForACountToBeSure) {
  const Records records(read_file(SGFKIT_ROOT "/samples/match.sgf"));
  int objections = 0;
  for (std::size_t index = 0; index < records.size(); ++index) {
    const go::Game game = sgf::game_after(records[index], records[index].moves - 8);
    const go::Ending ending = judge_ending(game, opponent(game.move(game.steps() - 1).color), {});
    if (!ending.second_margin) continue;
    ++objections;
    EXPECT_FALSE(ending.sure);
    EXPECT_NE(ending.second_margin, ending.score.margin());
  }
  EXPECT_GT(objections, 0);
}

}  // namespace
}  // namespace sgfkit::testing
