#include "tests/support/random_games.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Names : public Sandbox {
 protected:
  /// Those games with the numbers from `first` on.
  void play(std::uint64_t first, std::uint64_t count, std::string_view black, std::string_view white) {
    for (std::uint64_t seed = first; seed < first + count; ++seed) games_ += random_game(seed, black, white);
    write("games.sgf", games_);
  }

  std::string aliases(const std::string& options = "") const {
    return run("sgfkit names --csv games.sgf " + options).out;
  }
  Json doubts() const { return run("sgfkit names --doubtful --json games.sgf").column("doubt"); }

 private:
  std::string games_;
};

TEST_F(Names, CopiesJoinNamesInAnyScriptAndShowTheirEvidence) {
  play(1, 9, "Gu Li", "Lee Sedol");
  play(1, 2, "古力", "李世石");
  play(20, 5, "古力", "李世石");
  play(3, 1, "구리", "이세돌");
  EXPECT_EQ(aliases(), "Gu Li,古力,구리\nLee Sedol,李世石,이세돌\n");
  const Json first = run("sgfkit names --json games.sgf").rows().at(0);
  EXPECT_EQ(first["games"], 14);
  EXPECT_EQ(first["joins"][0],
            Json::parse(R"({"alias":"古力","games":7,"same_as":"Gu Li","evidence":"copies","shared_games":2,
      "file":"games.sgf","game":10,"other_file":"games.sgf","other_game":1})"));
  EXPECT_THAT(run("sgfkit names games.sgf").out,
              HasSubstr("  구리 (1): copies of 1 game: games.sgf#17 and games.sgf#3\n"));
  EXPECT_EQ(run("sgfkit index games.sgf --out a.sgfx >/dev/null; sgfkit names --csv a.sgfx").out, aliases());
}

TEST_F(Names, OneCopyWithWrongNamesJoinsNoCareers) {
  play(1, 5, "Ada", "Bo");
  play(11, 5, "Cy", "Di");
  play(21, 5, "王一", "李二");
  play(1, 1, "Cy", "Bo");
  play(2, 1, "王一", "李二");
  EXPECT_EQ(aliases(), "");
  EXPECT_EQ(doubts(), Json({"few-copies", "few-copies", "few-copies"}));
}

TEST_F(Names, OneGameInTheSameScriptNeedsASimilarName) {
  play(1, 5, "Lee Sedol", "Cho Chikun");
  play(1, 1, "Yi Se-tol", "Cho Chikun");
  play(2, 1, "Lee Sedol", "Takemiya Masaki");
  EXPECT_EQ(aliases(), "Lee Sedol,Yi Se-tol\n");
  EXPECT_EQ(doubts(), Json({"few-copies"}));
}

TEST_F(Names, ACopyWithItsNamesTheWrongWayRoundJoinsTheRightOnes) {
  play(1, 5, "Ada", "Bo");
  play(11, 5, "Ada", "Cy");
  play(1, 3, "王一", "李二");
  play(11, 1, "张三", "王一");
  play(20, 1, "Mok Jinseok", "An Dalhun");
  play(20, 1, "An Tal-hun", "Mok Chin-seok");
  EXPECT_EQ(aliases(), "Ada,王一\nBo,李二\nCy,张三\nAn Dalhun,An Tal-hun\nMok Jinseok,Mok Chin-seok\n");
}

TEST_F(Names, PlaceholdersAreNobodyAndATeamIsNotItsPlayer) {
  play(1, 4, "Ada", "Bo");
  play(1, 3, "Black", "?");
  play(1, 3, "Ada & Cy", "白方");
  EXPECT_EQ(aliases(), "");
  play(1, 3, "王一、张三", "?");
  EXPECT_EQ(aliases(), "Ada & Cy,王一、张三\n");
}

TEST_F(Names, SpellingsAreJoinedAndLookalikesAreNot) {
  for (std::uint64_t seed = 1;
       const char* name : {"Han Minseo", "HAN Min-Seo", "Minseo, Han", "Ōda Ren", "Oda Ren", "Oda Rin",
                           "Jin Gao", "Jing Ao", "go-1", "go1", "かな", "がな", "井山 裕太", "井山裕太"})
    play(seed++, 1, name, "Zed");
  EXPECT_EQ(aliases(), "Han Minseo,HAN Min-Seo,\"Minseo, Han\"\nŌda Ren,Oda Ren\n井山 裕太,井山裕太\n");
}

TEST_F(Names, OpponentsAndTwoFamilyNamesStayInDoubt) {
  play(1, 1, "Tiger", "tiger");
  play(2, 1, "Oda Ren", "Ren Oda");
  for (std::uint64_t seed = 3;
       const char* name : {"Li Yang", "Li He", "Li Zhe", "Yang Li", "Yang Hui", "Yang Yi"})
    play(seed++, 1, name, "Zed");
  EXPECT_EQ(aliases(), "");
  EXPECT_EQ(doubts(), Json({"opponents", "family-names", "opponents"}));
}

TEST_F(Names, TheFileReadsBackAndKeepsEarlierAliases) {
  play(1, 3, "=Ada", "Bo; Jr");
  play(1, 2, "王一", "李二");
  write("old.csv", "Bob,Bo; Jr,Bobby\nEve,Evie\n");
  write("new.csv", aliases("--aliases old.csv"));
  EXPECT_EQ(read("new.csv"), "'=Ada,王一\nBob,\"Bo; Jr\",Bobby,李二\nEve,Evie\n");
  EXPECT_EQ(run("sgfkit stats --by player --json --aliases new.csv games.sgf").column("player"),
            Json({"=Ada", "Bob"}));
}

}  // namespace
}  // namespace sgfkit::testing
