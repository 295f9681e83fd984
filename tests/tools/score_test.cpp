#include "tests/support/diagrams.h"
#include "tests/support/nine_point_lead.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Score : public Sandbox {
 protected:
  static std::string record(const std::string& header) { return nine_point_lead(header); }

  Json explanation(const std::string& header) const {
    write("a.sgf", record(header));
    return run("sgfkit score --json a.sgf").column("explanation").at(0);
  }
};

TEST_F(Score, NeverLooksAtTheRecordedResult) {
  write("a.sgf", record("KM[6.5]") + record("KM[6.5]RE[B+2.5]") + record("KM[6.5]RE[W+40.5]") +
                     record("KM[6.5]RE[W+R]"));
  const Outcome outcome = run("sgfkit score --json a.sgf");
  EXPECT_EQ(outcome.column("margin"), Json({2.5, 2.5, 2.5, nullptr}));
  EXPECT_EQ(outcome.column("agrees"), Json({nullptr, true, false, nullptr}));
  EXPECT_EQ(outcome.column("status").back(), "skipped");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("  a.sgf#3: Black against White\n    B+2.5, sure; recorded W+40.5"));
  EXPECT_EQ(run("sgfkit score --json --all --game 4 a.sgf").column("margin"), Json({2.5}));
}

TEST_F(Score, NamesTheOneChangeThatExplainsADisagreement) {
  EXPECT_EQ(explanation("KM[6.5]RE[W+2.5]"), "swapped");
  EXPECT_EQ(explanation("KM[6.5]RE[B+8.5]"), "komi");
  EXPECT_EQ(explanation("KM[5]RE[B+2]"), "stones");
  EXPECT_EQ(explanation("KM[0.5]HA[4]RU[Chinese]RE[B+8.5]"), "compensation");
  EXPECT_EQ(explanation("KM[0.5]AW[hi]RE[B+8.5]"), "counting");
  EXPECT_EQ(explanation("KM[6.5]RE[W+13.5]"), "overlooked");
}

TEST_F(Score, DoesNotDisputeAPointThatMayLieInItsOwnFinish) {
  write("a.sgf", "(;SZ[9]AB[da:di][eb:ee][bb][bh]AW[fa:fi][ef:ei][hb][hh]PL[B]KM[6.5]RE[W+5.5])");
  const Outcome outcome = run("sgfkit score a.sgf a.sgf");
  EXPECT_THAT(outcome.out, HasSubstr("W+6.5, sure; recorded W+5.5\n"));
  EXPECT_THAT(outcome.err, HasSubstr("2  differ from the record, by no more than a count may miss"));
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Score, ADoubtfulMarginGoesToReviewOnlyIfTheWinnerHangsOnIt) {
  run(R"(sed 's/RE\[[^]]*\]/PB[A]PW[B]/' $ROOT/tests/libgo/endings.sgf > a.sgf)");
  const Json count = run("sgfkit score --json --game 1 --komi 0 a.sgf").rows().at(0);
  ASSERT_FALSE(count.at("doubts").empty());
  const auto standings = [&](double komi) {
    return run("sgfkit standings --game 1 a.sgf --komi " + std::to_string(komi)).out;
  };
  const double margin = count.at("margin");
  EXPECT_THAT(standings(margin + (count["doubts"][0]["margin"] > margin ? 0.5 : -0.5)),
              HasSubstr("the count is close enough to change the winner"));
  EXPECT_THAT(standings(margin - 15.5), Not(HasSubstr("To review")));
}

TEST_F(Score, SaysWhichKomiAResultImplies) {
  write("a.sgf", record("RE[B+3.5]"));
  const Outcome outcome = run("sgfkit score a.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("komi is missing, and counted as 0; the result implies 5.5"));
}

TEST_F(Score, DrawsDeadStonesAndTerritory) {
  write("a.sgf", record("KM[6.5]"));
  EXPECT_THAT(run("sgfkit show --score a.sgf").out, HasSubstr("  6 b o b b X O w w w 6\n"));
}

TEST_F(Score, WritesTheTermsThatAResultRestsOn) {
  write("a.sgf", record("KM[6.5]RU[Japanese]"));
  run("sgfkit score --write --komi 6.5 --rules japanese --out same a.sgf; sgfkit score --write --komi 0.5 "
      "--unsure --rules aga --out other a.sgf");
  EXPECT_THAT(read("same/a.sgf"), HasSubstr("KM[6.5]RU[Japanese]XO[RE:]RE["));
  EXPECT_THAT(read("other/a.sgf"), HasSubstr("KM[0.5]RU[AGA]XO[RE:][KM:6.5][RU:Japanese]RE["));
  EXPECT_EQ(run("sgfkit score --json other").column("agrees"), Json({true}));
}

TEST_F(Score, WritesOnlyWhatIsMissingAndSure) {
  const std::string name = "PB[\x8D\x82\x90\xA3\x94\xAA\x8F\\]CA[Shift_JIS]";
  const std::string others = record("KM[6.5]RE[W+9.5]") + "(;KM[6.5]SZ[9];B[ee])\n";
  write("a.sgf", record(name + "KM[6.5]") + others);
  run("sgfkit score --write --in-place a.sgf");
  const std::string written = read("a.sgf");
  EXPECT_THAT(written, HasSubstr(name + "KM[6.5]XO[RE:]RE[B+2.5]\n;B[];W[]TB[aa]"));
  EXPECT_TRUE(written.ends_with(others));
  EXPECT_EQ(run("sgfkit score --json --game 1 a.sgf").column("dead_from"), Json({"auto"}));

  run("sgfkit score --write --in-place a.sgf; sgfkit score --write --replace --unsure --out copies a.sgf");
  EXPECT_EQ(read("a.sgf"), written);
  EXPECT_THAT(read("copies/a.sgf"), HasSubstr("RE[B+2.5]XO[RE:W+9.5]"));
  EXPECT_NE(run("sgfkit info --json --game 3 copies/a.sgf").column("result").at(0), nullptr);
}

TEST_F(Score, AWrittenRecordKeepsItsCountAfterFinishing) {
  run("sed -E 's/;[BW]\\[\\]//g; s/RE\\[[^]]*\\]//' $ROOT/samples/games/19x19.sgf > a.sgf");
  run("sgfkit score --write --unsure --in-place a.sgf");
  EXPECT_EQ(run("sgfkit score --json a.sgf").column("agrees"), Json({true}));
}

TEST_F(Score, ARulingOutlastsWriting) {
  write("a.sgf", "(;SZ[9]KM[0.5]AB[da:di][eb:ee][bb][bh]AW[fa:fi][ef:ei][hb][hh][aa]PL[B])");
  const Json ruled =
      run("sgfkit score --json --write --unsure --out copies --mark-alive A9 a.sgf").rows().at(0);
  ASSERT_THAT(read("copies/a.sgf"), HasSubstr("XF["));
  EXPECT_NE(run("sgfkit score --json a.sgf").column("dead").at(0), ruled.at("dead"));
  EXPECT_EQ(run("sgfkit score --json copies").column("dead").at(0), ruled.at("dead"));
  EXPECT_THAT(run("sgfkit score --sheet copies").out, HasSubstr("with a referee's ruling"));
}

TEST_F(Score, AnEstimateReplacesNoResult) {
  const std::string game = "(;KM[6.5]SZ[9]RE[W+3.5];B[ee])\n";
  write("a.sgf", game);
  run("sgfkit score --write --replace --unsure --in-place a.sgf");
  EXPECT_EQ(read("a.sgf"), game);
}

TEST_F(Score, GivesTheOddsOfEachMarginAndOfTheWinner) {
  write("a.sgf", record("KM[6.5]") + record("") + record("KM[6.5]RU[Mars]"));
  const std::vector<Json> rows = run("sgfkit score --json a.sgf").rows();
  EXPECT_EQ(rows.at(0).at("margins").at(0),
            Json({{"margin", 2.5}, {"probability", rows[0].at("confidence")}}));
  EXPECT_GT(rows[0].at("winner_confidence"), rows[0].at("confidence"));
  // Black is ahead by more than any usual komi.
  EXPECT_GT(rows.at(1).at("winner_confidence"), 0.9);
  EXPECT_EQ(rows[1].at("margins"), Json::array());
  EXPECT_EQ(rows.at(2).at("winner_confidence"), 0);
}

TEST_F(Score, NamesFirstTheDoubtThatChangesTheWinner) {
  const std::string command = "sgfkit score --json $ROOT/tests/cases/lost-capturing-race.sgf";
  const Json doubt = run(command).column("doubts").at(0).at(0);
  EXPECT_GT(doubt["margin"], 0);
  ASSERT_EQ(doubt["kind"], "dies");
  EXPECT_EQ(run(command + " --mark-dead " + doubt["point"].get<std::string>()).column("margin").at(0),
            doubt["margin"]);
}

TEST_F(Score, TakesThreeLevelsOfEffort) {
  const std::string command = "sgfkit score --json --game 4 $ROOT/tests/libgo/endings.sgf --effort ";
  EXPECT_NE(run(command + "2").column("margins"), run(command + "1").column("margins"));
  EXPECT_EQ(run(command + "2 -j 1").out, run(command + "2").out);
  EXPECT_THAT(run(command + "4").err, HasSubstr("--effort: from 1 to 3"));
}

TEST_F(Score, OverrulesOneGroupAndJudgesTheRest) {
  write("a.sgf", record("KM[6.5]AB[gd]"));
  EXPECT_EQ(run("sgfkit score --json a.sgf").column("dead").at(0), Json({"bd", "gd"}));
  EXPECT_EQ(run("sgfkit score --json --mark-alive B6 a.sgf").column("dead").at(0), Json({"gd"}));
  EXPECT_EQ(run("sgfkit score --json --mark-alive gd --mark-dead bd a.sgf").column("dead").at(0),
            Json({"bd"}));
  EXPECT_THAT(run("sgfkit score --mark-dead A1 a.sgf").out, HasSubstr("there is no stone to mark on A1"));
  EXPECT_THAT(run("sgfkit score --mark-dead E1 --mark-alive E9 a.sgf").out, HasSubstr("both dead and alive"));
  EXPECT_EQ(run("sgfkit score --json --mark-dead B6 --dead none a.sgf").column("dead").at(0), Json({"bd"}));
  EXPECT_THAT(run("sgfkit score --dead B6,G6 a.sgf").out, HasSubstr("sure for the position as it stands"));
  EXPECT_THAT(run("sgfkit score --dead none a.sgf").out, HasSubstr("as it stands, with no stone dead"));
}

TEST_F(Score, SaysWhyItDoesNotWriteARuling) {
  const std::string command =
      "sgfkit score $ROOT/samples/games/9x9-marked.sgf --mark-dead ca --write --unsure ";
  EXPECT_THAT(run(command + "--out kept").err, HasSubstr("1 result not written: the record has another"));
  const Json ruled = run(command + "--replace --json --out ruled").column("result");
  EXPECT_EQ(run("sgfkit score --json ruled").column("result"), ruled);
  EXPECT_EQ(run("sgfkit score --json ruled").column("recorded"), ruled);
  EXPECT_THAT(run(command + "--rules tromp-taylor --out all").err, HasSubstr("a ruling has no effect"));
}

TEST_F(Score, AnOverruledEstimateIsStillAnEstimateOnceWritten) {
  run("(head -n 12 $ROOT/samples/games/19x19.sgf; echo ')') > a.sgf");
  const Json ruled =
      run("sgfkit score --json --mark-dead Q16 --write --replace --unsure --in-place a.sgf").rows().at(0);
  const Json again = run("sgfkit score --json a.sgf").rows().at(0);
  EXPECT_EQ(again["status"], "unfinished");
  EXPECT_EQ(again["result"], ruled["result"]);
}

TEST_F(Score, LeavesOutAnAddedMoveAndKeepsItOutOnceWritten) {
  run("sgfkit fix --game 1 --join a.sgf $ROOT/tests/libgo/endings.sgf");
  const Json whole = run("sgfkit score --json a.sgf").rows().at(0);
  const Json less = run("sgfkit score --json --leave-out D7 a.sgf").rows().at(0);
  EXPECT_EQ(less["added"].size(), whole["added"].size() - 1);
  EXPECT_EQ(std::abs(less["margin"].get<double>() - whole["margin"].get<double>()), 1);
  EXPECT_THAT(run("sgfkit score --leave-out K10 a.sgf").out, HasSubstr("adds no move on K10"));

  std::string all;
  for (const Json& added : whole["added"])
    all += (all.empty() ? "" : ",") + added["point"].get<std::string>();
  for (const std::string& points : {std::string("D7"), all}) {
    run("cp a.sgf b.sgf; sgfkit score --write --replace --unsure --in-place --leave-out " + points +
        " b.sgf");
    EXPECT_EQ(run("sgfkit score --json b.sgf").column("added"),
              run("sgfkit score --json --leave-out " + points + " a.sgf").column("added"));
    EXPECT_EQ(run("sgfkit score --json --leave-out D7 b.sgf").column("added"),
              run("sgfkit score --json b.sgf").column("added"));
  }
}

}  // namespace
}  // namespace sgfkit::testing
