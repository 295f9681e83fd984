// Counts that must not be called sure, and disagreements that the header explains.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Doubt : public Sandbox {
 protected:
  /// Two walls on 7x7. By territory Black leads by 7 before komi.
  static std::string walls(const std::string& header, const std::string& end = ";B[];W[]") {
    return "(;SZ[7]PB[A]PW[B]" + header +
           ";B[da];W[ea];B[db];W[eb];B[dc];W[ec];B[dd];W[ed];B[de];W[ee];B[df];W[ef];B[dg];W[eg]" + end +
           ")\n";
  }

  Json score(const std::string& sgf, const std::string& options = "") const {
    write("a.sgf", sgf);
    return run("sgfkit score --json a.sgf " + options).rows().at(0);
  }
};

TEST_F(Doubt, AnAbandonedGameIsUnfinishedAndUpForReview) {
  for (const std::string rest : {";B[pd]", ";B[pd];W[];B[]", "HA[4]AB[dd][pd][dp][pp]", ";B[];W[]",
                                 ";B[pd];W[dp]TB[aa]", "SZ[9];B[ee];W[aa];B[];W[]"}) {
    EXPECT_EQ(score("(;KM[6.5]PB[A]PW[B]" + rest + ')')["status"], "unfinished") << rest;
    const Outcome table = run("sgfkit standings --json a.sgf");
    EXPECT_EQ(table.column("wins"), Json({0, 0})) << rest;
    EXPECT_EQ(table.column("provisional"), Json({true, true})) << rest;
  }
}

TEST_F(Doubt, StonesWithoutALibertyAreNotJudged) {
  const Json row = score("(;SZ[5]KM[6.5]AB[aa:ae][da:de]AW[ba:be][ea:ee])");
  EXPECT_EQ(row["status"], "unfinished");
  EXPECT_EQ(row["unsettled"].size(), 10);
}

TEST_F(Doubt, UnreadRulesOrAnImpossibleKomiMakeACountUnsure) {
  EXPECT_EQ(score(walls("KM[6.5]"), "--dead none")["sure"], true);
  EXPECT_EQ(score(walls("KM[6.5]RU[Tibetan]"), "--dead none")["sure"], false);
  EXPECT_EQ(score(walls("KM[6.5]RU[Tibetan]"), "--dead none --rules japanese")["sure"], true);
  EXPECT_EQ(score(walls("KM[6.3]"), "--dead none")["sure"], false);
}

TEST_F(Doubt, ARepairDoesNotMakeACountSure) {
  for (const std::string& sgf :
       {walls("KM[6.5]KM[0.5]"), walls("KM[6.5]RU[NZ]RU[AGA]"), walls("KM[6.5]") + "(;KM[6.5];B[a"}) {
    write("a.sgf", sgf);
    EXPECT_EQ(run("sgfkit score --dead none --json a.sgf").rows().back()["sure"], false) << sgf;
    EXPECT_EQ(run("sgfkit fix a.sgf --join - | sgfkit score --dead none --json -").rows().back()["sure"],
              false)
        << sgf;
  }
  EXPECT_EQ(score(walls("KM[6.5]RE[White disconnected]"), "--dead none")["sure"], false);
}

TEST_F(Doubt, FoxGamesThatEndedEarlyAreNotAudited) {
  for (const std::string result : {"W+0.02", "draw"})
    EXPECT_EQ(score(walls("AP[foxwq]KM[650]RE[" + result + ']'))["status"], "skipped");
}

TEST_F(Doubt, UnderAnEnginesRulesOnlyProofTakesAStoneOff) {
  const std::string invaded = ";B[];W[bb];B[];W[]";
  const Json strict = score(walls("KM[0]RU[koSIMPLEscoreAREAtaxNONEsui0]", invaded));
  EXPECT_EQ(strict["margin"], 7 - 22);
  EXPECT_EQ(strict["sure"], false);
  EXPECT_EQ(score(walls("KM[0]RU[koSIMPLEscoreAREAtaxNONEsui0fpok1]", invaded))["margin"], 7);
}

TEST_F(Doubt, APassForKoEndsNoPhase) {
  const std::string rules = "KM[0]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]";
  EXPECT_EQ(score(walls(rules, ";B[];W[];B[];W[];B[bb];W[];B[]"))["sheet"]["cleanup"]["black"], 1);
  EXPECT_EQ(score(walls(rules, ";B[];W[];B[];W[]TR[aa];B[bb];W[];B[];W[];B[]"))["sheet"]["cleanup"]["black"],
            0);
}

TEST_F(Doubt, ACauseThatManyDisagreementsShareComesFirst) {
  std::string games = walls("KM[0]RE[B+20]");
  for (int game = 0; game < 6; ++game) games += walls("KM[0]RE[B+0.5]");
  write("a.sgf", games);
  EXPECT_THAT(run("sgfkit score --dead none a.sgf").err,
              HasSubstr(" s\n6 of 7 disagreements fit komi 6.5, in even games with komi 0 under japanese "
                        "rules; --komi 6.5"));

  for (int game = 0; game < 6; ++game) games += walls("KM[0]RE[B+7]");
  write("a.sgf", games);
  EXPECT_THAT(run("sgfkit score --dead none a.sgf").err, Not(HasSubstr("disagreements fit")));
}

TEST_F(Doubt, FoxsOwnVariantIsNeitherAuditedNorReplaced) {
  EXPECT_EQ(score(walls("AP[foxwq]KM[650]RE[W+20.5]RL[0]"), "--dead none")["disputed"], true);
  EXPECT_EQ(score(walls("KM[6.5]RE[W+20.5]RL[1]"), "--dead none")["disputed"], true);
  const std::string variant = walls("AP[foxwq]KM[650]RE[W+20.5]RL[1]");
  const Json row = score(variant, "--dead none --rules japanese --write --replace --unsure --in-place");
  EXPECT_EQ(row["sure"], false);
  EXPECT_EQ(row["agrees"], nullptr);
  EXPECT_EQ(read("a.sgf"), variant);
}

TEST_F(Doubt, NoCountReplacesAnEndWithoutOne) {
  for (const std::string result : {"W+R", "W+T", "W+F", "Void", "W+0.02]AP[foxwq"}) {
    const std::string game = walls("KM[0.5]RE[" + result + ']');
    EXPECT_EQ(score(game, "--all --dead none --write --replace --in-place")["margin"], 6.5);
    EXPECT_EQ(read("a.sgf"), game);
  }
}

TEST_F(Doubt, AWrittenGuessStaysUnsure) {
  const Json guess = score(walls("KM[6.5]", ";B[];W[bb];B[];W[bd];B[];W[]"), "--write --unsure --in-place");
  ASSERT_EQ(guess["sure"], false);
  ASSERT_THAT(read("a.sgf"), HasSubstr("RE["));
  const Json again = score(read("a.sgf"));
  EXPECT_EQ(again["sure"], false);
  EXPECT_EQ(again["margin"], guess["margin"]);
}

TEST_F(Doubt, AStrayMarkIsNotThePlayersCount) {
  EXPECT_EQ(score(walls("KM[6.5]", ";B[];W[]TB[aa]"))["dead_from"], "auto");
  EXPECT_EQ(score(walls("KM[6.5]", ";B[];W[]TB[aa]"), "--dead marks")["dead_from"], "marks");
  EXPECT_EQ(score(walls("KM[6.5]", ";B[];W[]TB[aa:cg]"))["dead_from"], "marks");
  // On a server, dead stones that nobody clicks leave next to no territory to mark.
  EXPECT_EQ(score(walls("KM[6.5]", ";B[ff];W[bb];B[];W[]TB[aa]"))["dead_from"], "marks");
  EXPECT_EQ(score(walls("KM[6.5]", ";B[];W[aa];B[];W[]TB[aa]"))["dead_from"], "marks");
}

TEST_F(Doubt, ReplaceSparesAResultThatOtherTermsExplain) {
  write("a.sgf",
        walls("KM[0]RE[B+0.5]") + walls("KM[0]RE[B+3.5]") + walls("RE[B+0.5]") + walls("KM[0]RE[B+20]"));
  EXPECT_THAT(run("sgfkit score --dead none --write --replace --unsure --in-place a.sgf").err,
              HasSubstr("3 results not replaced"));
  EXPECT_EQ(run("sgfkit info --json a.sgf").column("result"), Json({"B+0.5", "B+3.5", "B+0.5", "B+7"}));
}

TEST_F(Doubt, ValidQuotesAreNotRefusedForAnotherDelimitersSake) {
  write("a.sgf", "(;PB[a1]PW[B]RE[B+R])");
  write("p.csv", "name,aliases\nA,\"a1;\"\n");
  EXPECT_EQ(run("sgfkit standings --json a.sgf --players p.csv").column("name"), Json({"A", "B"}));
  write("p.csv", "name,aliases\nA,\"a1\n");
  for (const std::string option : {"--players", "--aliases"})
    EXPECT_THAT(run("sgfkit standings a.sgf " + option + " p.csv").err,
                HasSubstr("p.csv:2: a quotation mark is never closed"));
}

}  // namespace
}  // namespace sgfkit::testing
