// A table is final only if nothing is missing.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class FinalTable : public Sandbox {
 protected:
  /// For words such as "1AB": in round 1, A with Black beats B. Anything after them goes into the record.
  Outcome table(const std::vector<std::string>& games, const std::string& options = "",
                const std::string& decisions = "") const {
    std::string text;
    for (const std::string& game : games) {
      text += "(;RO[" + game.substr(0, 1) + "]PB[" + game[1] + "]PW[" + game[2] + ']' + game.substr(3) +
              (game.find("RE[") == std::string::npos ? "RE[B+R])" : ")");
    }
    write("games.sgf", text);
    write("d.csv", "round,black,white,result\n" + decisions);
    return run("sgfkit standings games.sgf --decisions d.csv " + options);
  }
};

TEST_F(FinalTable, HasNoAdjournedGame) {
  const std::vector<std::string> games{"1ABRE[Adjourned];B[pd];W[dd]"};
  const Outcome outcome = table(games, "--json");
  EXPECT_EQ(outcome.column("provisional"), Json({true, true}));
  EXPECT_EQ(outcome.column("losses"), Json({0, 0}));
  EXPECT_EQ(outcome.column("round_1"), Json({"2x/b!", "1x/w!"}));
  EXPECT_EQ(table(games, "", "1,A,B,W+R\n").status, 0);
}

TEST_F(FinalTable, OfARoundRobinHasEveryPairAsOftenAsTheOthers) {
  const std::string system = "--system round-robin";
  std::vector<std::string> games{"1AB", "1CD", "2AC", "2BD", "3AD"};
  EXPECT_THAT(table(games, system).out, HasSubstr("the round robin lacks a game of B – C\n"));
  const Outcome forfeited = table(games, system + " --json", ",C,B,B+F\n");
  EXPECT_EQ(forfeited.status, 0);
  EXPECT_EQ(forfeited.column("round_3").at(1), "3+");
  EXPECT_EQ(table(games, system, ",,,complete\n").status, 0);

  games.insert(games.end(), {"3BC", "4BA"});
  EXPECT_THAT(table(games, system).out, HasSubstr("more games than other pairs have of A – B\n"));
  games.insert(games.end(), {"4DC", "5CA", "5DB", "6DA"});
  EXPECT_THAT(table(games, system).out, HasSubstr("lacks a game of B – C\n"));
  EXPECT_EQ(table({"1AB", "1CD"}, system + " --groups").status, 0);
}

TEST_F(FinalTable, HasEveryRoundOfEveryPlayer) {
  const Outcome outcome = table({"1AB", "1CD", "2AC", "5AD", "5BC"});
  EXPECT_THAT(outcome.out, HasSubstr("Provisional: 2 open questions"));
  EXPECT_THAT(outcome.out, HasSubstr("rounds 3 to 4 have no games"));
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("round 2 has no game, bye or absence for (B, D|D, B)\n"));
  const std::vector<std::string> games{"1AB", "1CD", "2AC"};
  EXPECT_EQ(table(games, "", "2,B,,absent\n").status, 1);
  EXPECT_EQ(table(games, "", "2,B,,absent\n2,D,,bye\n").status, 0);
  EXPECT_EQ(table(games, "", "1,,,complete\n").status, 1);
  EXPECT_THAT(table(games, "", "2,,,complete\n").out, HasSubstr("nothing is missing in round 2, by d.csv:2"));
}

TEST_F(FinalTable, SaysWhereItHasMadeUpARound) {
  EXPECT_THAT(table({"xAB", "xBC"}).out, HasSubstr("the records state no rounds"));
  EXPECT_THAT(table({"xAB", "xBC"}).out, HasSubstr("games seem to be missing for A, C"));
  EXPECT_THAT(run("echo '(;RO[1 of 5]PB[A]PW[B]RE[0])' | sgfkit standings -").out,
              HasSubstr("has 1 of its 5 rounds"));
  EXPECT_THAT(table({"1AB", "2AB", "xCD"}).out,
              HasSubstr("the record states no round; round 1 is the first"));
}

TEST_F(FinalTable, IsSaidToBeProvisionalInEveryFile) {
  table({"1ABBR[1k]WR[1k]", "3ABBR[1k]WR[1k]"}, "--egf e.h9 --aga a.txt --html p.html");
  for (const std::string name : {"e.h9", "a.txt", "p.html"})
    EXPECT_THAT(read(name), HasSubstr("Provisional: 1 open question")) << name;
  EXPECT_THAT(read("p.html"), HasSubstr("round 2 has no games"));
}

TEST_F(FinalTable, TakesAGameWithoutKomiForAHandicapGame) {
  const std::string moves = ";B[pd];W[dd]";
  const Outcome outcome = table({"1ABKM[0.5]RE[B+R]" + moves, "1CDKM[0.5]RE[B+R]" + moves + ";B[aa]",
                                 "1EFHA[1]KM[6.5]RE[B+R];B[cc];W[dd]"},
                                "--games --json");
  EXPECT_EQ(outcome.column("handicap"), Json({1, 1, 0}));
  EXPECT_EQ(table({"1ABKM[0.5]RE[B+R]" + moves}, "--games --json").column("handicap"), Json::array({0}));
}

TEST_F(FinalTable, BreaksTiesByTheStartingOrder) {
  const std::string options = "--json --order score,start-order --players p.csv";
  write("p.csv", "name\nD\nC\nB\nA\n");
  EXPECT_EQ(table({"1AB", "1CD"}, options).column("name"), Json({"C", "A", "D", "B"}));
  write("p.csv", "name,seed\nD,4\nC,3\nB,\nA,1\n");
  EXPECT_EQ(table({"1AB", "1CD"}, options).column("start_order"), Json({1, 3, 4, 5}));
  EXPECT_THAT(table({"1AB"}, "--order start-order").err, HasSubstr("needs the players in that order"));
}

}  // namespace
}  // namespace sgfkit::testing
