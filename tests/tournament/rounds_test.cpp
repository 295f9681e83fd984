#include <gmock/gmock.h>

#include "sgf/tournament/rounds.h"
#include "sgf/tournament/ruling.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;

struct FiledGame {
  std::string players;  // a letter for each
  std::string header{};
  std::string file = "game.sgf";
};

std::vector<int> rounds_given(const std::vector<FiledGame>& filed, std::optional<RoundSource> source = {}) {
  std::vector<EventGame> games(filed.size());
  std::ranges::transform(filed, games.begin(), [](const FiledGame& each) {
    const std::string text = "(;RE[B+R]PB[" + each.players.substr(0, 1) + "]PW[" + each.players.substr(1) +
                             ']' + each.header + ')';
    return rule_on(testing::Records(text, {}, each.file)[0], {}, {});
  });
  assign_rounds(games, source);
  std::vector<int> rounds(games.size());
  std::ranges::transform(games, rounds.begin(), &EventGame::round);
  return rounds;
}

TEST(RoundNumbers, AreReadFromWords) {
  for (const auto& [text, round] :
       {std::pair{"3", 3}, {"Round 12", 12}, {"第三轮", 3}, {"Final", 0}, {"2024", 0}})
    EXPECT_EQ(round_number(text), round) << text;
}

TEST(RoundNumbers, AreFoundAmongOtherNumbers) {
  for (const std::string text : {"Board 2, round 3", "cup2024_r3b1.sgf", "R03-table-7", "3rd round, game 1",
                                 "12. Cup, 3. Runde", "第5届名人战第三轮", "Round#3", "t1_rd-3"})
    EXPECT_EQ(named_round(text), 3) << text;
  for (const std::string text :
       {"r2d2-vs-c3po.sgf", "player3", "3-1.sgf", "Playground 3", "round 2024", "board3"})
    EXPECT_EQ(named_round(text), 0) << text;
}

TEST(RoundNumbers, ComeFromTheNamesOfTheGameTheEventAndTheFile) {
  EXPECT_THAT(rounds_given({{"ab", "GN[Round 4 - Board 1]"},
                            {"ac", "EV[5th Cup, round 3]"},
                            {"ad", "", "r2b1.sgf"},
                            {"bc", "RO[1]"}}),
              ElementsAre(4, 3, 2, 1));
}

TEST(RoundNumbers, StandWhereOnlySomeAreStated) {
  EXPECT_THAT(
      rounds_given(
          {{"ab", "RO[3]"}, {"cd", "RO[3]"}, {"ac"}, {"bd", "RO[2]"}, {"ad", "RO[1]"}, {"bc", "RO[1]"}}),
      ElementsAre(3, 3, 2, 2, 1, 1));
}

TEST(RoundNumbers, ComeFromTheRecordsBeforeTheFolders) {
  const std::vector<FiledGame> games{
      {"ab", "RO[4]", "r10/a.sgf"}, {"cd", "", "r10/b.sgf"}, {"ac", "RO[5]", "r9/a.sgf"}};
  EXPECT_THAT(rounds_given(games), ElementsAre(4, 4, 5));
  EXPECT_THAT(rounds_given(games, RoundSource::Folders), ElementsAre(10, 10, 9));
  EXPECT_THROW(rounds_given({{"ab", "RO[1]"}, {"cd"}}, RoundSource::Property), TournamentError);
}

TEST(RoundNumbers, AreElseTheFirstThatBothPlayersHaveFree) {
  EXPECT_THAT(rounds_given({{"ab"}, {"ac"}, {"cd"}, {"bd"}, {"ad"}}), ElementsAre(1, 2, 1, 2, 3));
  EXPECT_THAT(rounds_given({{"ab", "RO[1]"}, {"ab", "RO[1]"}, {"ab", "RO[1]"}, {"ab", "RO[1]"}}),
              ElementsAre(1, 2, 3, 4));
}

TEST(RoundNumbers, StartAnewWithEachDay) {
  EXPECT_THAT(rounds_given({{"cd", "DT[2024-05-02]"}, {"ab", "DT[2024-05-02]"}, {"ab", "DT[2024-05-01]"}}),
              ElementsAre(2, 2, 1));
}

}  // namespace
}  // namespace sgfkit::sgf
