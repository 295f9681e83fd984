#include "tests/support/diagrams.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Score : public Sandbox {
 protected:
  /// Black leads by 9 on the board, however it is counted.
  static std::string record(const std::string& header) {
    const Picture picture(R"(. . . . X O . . .
                             . X . . X O . O .
                             . . . . X O . . .
                             . o . . X O . . .
                             X X X X X O O O O
                             . . . . X O . . .
                             . X . . X O . O .
                             . . . . X O . . .
                             . . . . X O . . .)");
    return "(;" + picture.sgf() + header + "\n;B[];W[])\n";
  }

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
  EXPECT_THAT(outcome.err, HasSubstr("Another winner:\n  a.sgf#3: B+2.5, sure; recorded W+40.5\n"));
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

TEST_F(Score, TrustsItsOwnFinishOnlyToAPoint) {
  const std::string game = "(;SZ[9]PB[A]PW[B]AB[da:di][eb:ee][bb][bh]AW[fa:fi][ef:ei][hb][hh]PL[B]";
  write("a.sgf", game + "KM[6.5]RE[W+7.5])");
  EXPECT_THAT(run("sgfkit score a.sgf a.sgf").err, HasSubstr("One point apart"));
  write("a.sgf", game + "KM[0.5])");
  EXPECT_THAT(run("sgfkit standings a.sgf").out, HasSubstr("the count is close enough to change the winner"));
  EXPECT_EQ(run("sgfkit score --json a.sgf").column("sure"), Json({true}));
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

TEST_F(Score, WritesOnlyWhatIsMissingAndSure) {
  const std::string name = "PB[\x8D\x82\x90\xA3\x94\xAA\x8F\\]CA[Shift_JIS]";
  const std::string others = record("KM[6.5]RE[W+9.5]") + "(;KM[6.5]SZ[9];B[ee])\n";
  write("a.sgf", record(name + "KM[6.5]") + others);
  run("sgfkit score --write --in-place a.sgf");
  const std::string written = read("a.sgf");
  EXPECT_THAT(written, HasSubstr(name + "KM[6.5]XO[RE:]RE[B+2.5]\n;B[];W[]TB[aa]"));
  EXPECT_TRUE(written.ends_with(others));
  EXPECT_EQ(run("sgfkit score --json --game 1 a.sgf").column("dead_from"), Json({"marks"}));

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

TEST_F(Score, AsksGnuGoAboutUnsureGamesOnly) {
  write("a.sgf", record("KM[6.5]") + record(""));
  const Outcome outcome = run("sgfkit score --json --engine \"$GNUGO --mode gtp\" a.sgf");
  EXPECT_EQ(outcome.column("engine_result"), Json({nullptr, "B+9"}));
  EXPECT_EQ(outcome.rows().at(1).at("engine_dead"), Json({"bd"}));
}

TEST_F(Score, ABadEngineCostsOnlyItsOpinion) {
  write("a.sgf", record("") + record(""));
  for (const auto& [engine, failure] : std::vector<std::pair<std::string, std::string>>{
           {"sleep 600", "it did not answer in time"},
           {"no-such-engine", "it ended"},
           {"yes", "it does not speak GTP"},
           {"while read c; do printf \"= soon\\n\\n\"; done", "it named a stone that is not there"}}) {
    const Outcome outcome = run("sgfkit score --json --engine-timeout 2 --engine '" + engine + "' a.sgf");
    EXPECT_EQ(outcome.column("engine_failure"), Json({failure, failure}));
    EXPECT_EQ(outcome.column("margin"), Json({9, 9}));
  }
}

}  // namespace
}  // namespace sgfkit::testing
