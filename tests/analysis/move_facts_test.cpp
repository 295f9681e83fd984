#include <gmock/gmock.h>

#include "sgf/analysis/moves/move_facts.h"
#include "sgf/document/coordinates.h"
#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using testing::Picture;
using testing::Records;

std::string black_plays_1(std::string_view diagram) {
  const Picture picture(diagram);
  std::string verdict;
  for_each_move(Records("(;RU[Japanese]" + picture.sgf() + ";B[" + to_sgf(picture.point('1')) + "])")[0],
                false, [&](const MoveFacts& move) {
                  verdict = "takes " + std::to_string(move.captured) + ", liberties " +
                            std::to_string(move.liberties.value_or(-1)) +
                            (move.gives_atari ? ", atari" : "") + (move.takes_ko ? ", ko" : "") +
                            (move.error == Code::Suicide ? ", suicide" : "");
                });
  return verdict;
}

std::vector<std::optional<double>> seconds_spent(std::string_view text) {
  std::vector<std::optional<double>> seconds;
  for_each_move(Records(text)[0], false, [&](const MoveFacts& move) { seconds.push_back(move.seconds); });
  return seconds;
}

TEST(FactsOfAMove, AConnectionCountsEachLibertyOnce) {
  EXPECT_EQ(black_plays_1(R"(. . . .
                             . X 1 O
                             . . X .)"),
            "takes 0, liberties 5");
}

TEST(FactsOfAMove, OnlyAChainBesideItIsPutInAtari) {
  EXPECT_EQ(black_plays_1(R"(. X O 1 .
                             . . . . .)"),
            "takes 0, liberties 2, atari");
  EXPECT_EQ(black_plays_1(R"(O X . 1 .
                             . . . . .)"),
            "takes 0, liberties 3");
}

TEST(FactsOfAMove, OneStoneTakesTwoChains) {
  EXPECT_EQ(black_plays_1(R"(O O 1 O X
                             X X . X .)"),
            "takes 3, liberties 3");
}

TEST(FactsOfAMove, AKoIsNoSnapback) {
  EXPECT_EQ(black_plays_1(R"(. X O . .
                             X O 1 O .
                             . X O . .
                             . . . . .)"),
            "takes 1, liberties 1, atari, ko");
  EXPECT_EQ(black_plays_1(R"(O 1 O .
                             X X O .
                             O O O .
                             . . . .)"),
            "takes 1, liberties 1");
}

TEST(FactsOfAMove, SuicideTakesNoPrisoners) {
  EXPECT_EQ(black_plays_1(R"(X 1 O .
                             O O . .)"),
            "takes 0, liberties 0, suicide");
}

TEST(FactsOfAMove, AVariationStartsFromItsOwnPosition) {
  const Records records("(;SZ[9];B[aa];W[ba](;B[ab];W[])(;B[ee];W[ab]C[Taken]))");
  std::vector<std::string> seen;
  for_each_move(records[0], true, [&](const MoveFacts& move) {
    seen.push_back((move.branches.empty() ? "" : std::to_string(move.branches[0]) + '/') +
                   std::to_string(move.number) + (move.liberties ? "" : " pass") +
                   (move.captured > 0 ? ' ' + move.comment : ""));
  });
  EXPECT_THAT(seen, ElementsAre("1", "2", "3", "4 pass", "2/3", "2/4 Taken"));
}

TEST(TimeSpent, IsTheFallOfThePlayersOwnClock) {
  EXPECT_THAT(seconds_spent("(;TM[600];B[aa]BL[590.125];W[bb]WL[570];B[cc];W[dd]WL[565];B[ee]BL[500])"),
              ElementsAre(9.875, 30, std::nullopt, 5, std::nullopt));
}

TEST(TimeSpent, AllowsForAnIncrementOnlyIfItIsStated) {
  const std::string moves = ";B[aa]BL[600];W[bb]WL[600];B[cc]BL[607];W[dd]WL[580])";
  EXPECT_THAT(seconds_spent("(;TM[600]OT[10 fischer]" + moves),
              ElementsAre(std::nullopt, std::nullopt, 3, 30));
  EXPECT_THAT(seconds_spent("(;TM[600]" + moves), ::testing::Each(std::nullopt));
}

TEST(TimeSpent, IsKnownWithinACanadianPeriodButNotInByoYomi) {
  EXPECT_THAT(
      seconds_spent(
          "(;TM[60]OT[3/300 Canadian];B[aa]BL[290]OB[2];W[];B[bb]BL[250]OB[1];W[];B[cc]BL[300]OB[3])"),
      ElementsAre(std::nullopt, std::nullopt, 40, std::nullopt, std::nullopt));
  EXPECT_THAT(seconds_spent("(;TM[600]OT[5x30 byo-yomi];B[aa]BL[200];W[bb]WL[30]OW[5];B[];W[cc]WL[30]OW[4])"),
              ElementsAre(400, std::nullopt, std::nullopt, std::nullopt));
}

}  // namespace
}  // namespace sgfkit::sgf
