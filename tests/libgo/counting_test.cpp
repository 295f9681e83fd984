#include <gtest/gtest.h>

#include "sgfkit/go/score.h"
#include "tests/support/diagrams.h"

namespace sgfkit::testing {
namespace {

using enum go::Color;
using go::Amount;

/// In these pictures x and o are dead, b and w are territory, and . counts for nobody.
void expect_territory(const Picture& picture, std::string_view rules = "japanese") {
  const go::Score score = count(picture.game(rules), picture.points("xo"), {});
  EXPECT_EQ(sorted(score.tally.black.territory), picture.points("bo"));
  EXPECT_EQ(sorted(score.tally.white.territory), picture.points("wx"));
}

Picture plain() {
  return Picture(R"(b b X O w w w
                    b o X O w x w
                    b b X . O x w
                    b b X O w w w)");
}

TEST(Counting, TerritoryAddsPrisonersAndKomi) {
  expect_territory(plain());
  const go::Score score = count(plain().game(), std::array{plain().point('o'), plain().point('x')},
                                {Amount::from_hundredths(650)});
  EXPECT_EQ(score.dead, plain().points("xo"));
  EXPECT_EQ(score.neutral, plain().points("."));
  EXPECT_EQ(score.tally.black.total(), Amount(8 + 1));
  EXPECT_EQ(score.result(), "W+10.5");
}

TEST(Counting, AreaAddsStonesAndCompensatesForHandicap) {
  for (const auto& [rules, margin] : {std::pair{"chinese", -7}, {"aga", -6}, {"nz", -3}}) {
    EXPECT_EQ(count(plain().game(rules), plain().points("xo"), {.komi = {}, .handicap = 4}).margin(),
              Amount(margin))
        << rules;
  }
}

TEST(Counting, PassStonesMakeTerritoryAgreeWithArea) {
  std::vector<Amount> margins;
  for (const char* rules : {"aga", "aga,counting=territory"}) {
    go::Game game({5, 3}, go::parse_rules(rules).value().rules);
    for (int y = 0; y < 3; ++y) {
      game.play({Black, {1, y}});
      game.play({White, {2, y}});
    }
    for (const go::Move move : {go::Move{Black, {0, 1}}, {White}, {Black}}) game.play(move);
    game.setup({});
    margins.push_back(count(game, {}, {}).margin());
  }
  EXPECT_EQ(margins, (std::vector{Amount(-3), Amount(-3)}));
}

TEST(Counting, IngGivesTiesToBlack) {
  EXPECT_EQ(count(plain().game("ing"), plain().points("xo"), {Amount(-3)}).result(), "B+0");
  EXPECT_EQ(count(plain().game("nz"), plain().points("xo"), {Amount(-3)}).result(), "0");
}

TEST(Counting, TrompTaylorTakesNoDeadStones) {
  EXPECT_TRUE(count(plain().game("tromp-taylor"), plain().points("xo"), {}).dead.empty());
}

TEST(Counting, GroupTaxAndButton) {
  go::Game game = plain().game("chinese,group-tax=yes,button=yes");
  game.play({White});
  game.play({Black});
  const go::Score score = count(game, plain().points("xo"), {});
  EXPECT_EQ(score.tally.black.total(), Amount(12 - 2));
  EXPECT_EQ(score.tally.white.total(), Amount::from_hundredths(1350));
}

TEST(Counting, EyesInSekiCountOnlyByArea) {
  expect_territory(Picture(R"(. X . O . O X b
                              X X X O O O X b
                              O O O X X X X b
                              w w O X b b b b
                              w w O X b b b b
                              w w O X b b b b)"));
  const Picture by_area(R"(b X . O w O X b
                           X X X O O O X b
                           O O O X X X X b
                           w w O X b b b b
                           w w O X b b b b
                           w w O X b b b b)");
  expect_territory(by_area, "chinese");
  expect_territory(by_area, "japanese,seki-points=yes");
}

TEST(Counting, ALoneGroupWithOneEyeIsNoSeki) {
  const Picture picture(R"(b b X O w O w
                           X X X O O O O
                           O O O O w w w)");
  expect_territory(picture);
  EXPECT_TRUE(count(picture.game(), {}, {}).seki.empty());
}

TEST(Counting, AGroupWithOneEyeAndADameIsInSeki) {
  expect_territory(Picture(R"(. . X . O w O w
                              X X X O O O O O
                              O O O O w w w w)"));
}

TEST(Counting, AFalseEyeThatMustBeFilledIsNoPoint) {
  expect_territory(Picture(R"(b b X . X . O w
                              b b X X O O O w
                              b b X O w w w w
                              b b X O w w w w)"));
  expect_territory(Picture(R"(b b X b X . O w
                              b b X X O O O w
                              b b X O w w w w
                              b b X O w w w w)"),
                   "japanese,false-eye-points=yes");
}

TEST(Counting, AnEmptyBoardIsNobodys) { EXPECT_EQ(count(go::Game(), {}, {}).result(), "0"); }

}  // namespace
}  // namespace sgfkit::testing
