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
