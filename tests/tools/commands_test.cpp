#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Commands : public Sandbox {
 protected:
  void SetUp() override {
    write("ko.sgf", "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc]\n;B[cb];W[bb])");
    write("turn.sgf", "(;B[aa];W[bb];W[cc])");
    write("done.sgf", "(;SZ[7:4]KM[0.5]RE[W+5.5]AB[ca:cd][fb]AW[da:dd];B[];W[]TW[ea:gd]TB[aa:bd])");
  }
};

TEST_F(Commands, CheckSpeaksLikeACompiler) {
  const Outcome outcome = run("sgfkit check ko.sgf done.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(
      outcome.out,
      "ko.sgf:2:8: error: move 2: White retakes the ko at B4 at once (japanese rules, inferred) [ko]\n");
  EXPECT_THAT(outcome.err, HasSubstr("1 ok, 0 with warnings, 1 with errors\n         1  error    ko "));
  EXPECT_THAT(run("sgfkit check --board ko.sgf").out, HasSubstr("  4 X(.)X O . 4\n"));
}

TEST_F(Commands, CheckHasJsonAndCsv) {
  const Json fault = run("sgfkit check --json --rules aga ko.sgf").rows().at(0).at("diagnostics").at(0);
  EXPECT_EQ(
      fault,
      Json::parse(R"json({"code": "ko", "severity": "error", "line": 2, "column": 8, "move": 2, "point": "bb",
      "message": "move 2: White retakes the ko at B4 at once (aga rules)"})json"));
  EXPECT_THAT(run("sgfkit check --csv ko.sgf").out, HasSubstr("\nko.sgf,1,2,8,error,ko,2,bb,\"move 2"));
}

TEST_F(Commands, CodesCanBeIgnoredOrPromoted) {
  EXPECT_EQ(run("sgfkit check turn.sgf").status, 0);
  EXPECT_EQ(run("sgfkit check --strict turn.sgf").status, 1);
  EXPECT_EQ(run("sgfkit check --promote turn-order turn.sgf").status, 1);
  EXPECT_EQ(run("sgfkit check --strict --ignore ko,turn-order turn.sgf ko.sgf").status, 0);
}

TEST_F(Commands, WrongUsageExitsWithTwo) {
  for (const std::string arguments :
       {"frobnicate", "check", "check --ignore nonsense ko.sgf", "check -j -1 ko.sgf",
        "info --json --csv ko.sgf", "info --rules chess ko.sgf", "info --komi much ko.sgf",
        "info --game 2 ko.sgf", "score --dead what ko.sgf"}) {
    const Outcome outcome = run("sgfkit " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("sgfkit: "));
  }
}

TEST_F(Commands, HelpHasExamples) {
  EXPECT_THAT(run("sgfkit score --help").out, HasSubstr("Examples:\n  sgfkit score"));
  EXPECT_THAT(run("sgfkit --version").out, ::testing::MatchesRegex("sgfkit [0-9.]+\n"));
}

TEST_F(Commands, InfoGivesNullForWhatIsUnknown) {
  write("a.sgf", "(;PB[Ada]BR[9p, Meijin]DT[1998-11-29,30]RE[W+0]RO[3]TM[60];B[aa])");
  EXPECT_EQ(run("sgfkit info --json a.sgf").rows().at(0), Json::parse(R"({
      "file": "a.sgf", "game": 1, "black": "Ada", "white": null, "black_rank": "9p", "white_rank": null,
      "event": null, "round": "3", "date": "1998-11-29", "last_date": "1998-11-30", "time": 60, "width": 19,
      "height": 19, "komi": null, "handicap": 0, "rules": "japanese", "rules_inferred": true, "result": "W+0",
      "moves": 1, "captures": {"black": 0, "white": 0}})"));
}

TEST_F(Commands, NamesStayText) {
  write("a.sgf", "(;PB[=1+1]PW[\x1B[2J\"井山\"])");
  EXPECT_THAT(run("sgfkit info --csv a.sgf").out, HasSubstr(",'=1+1,,\"\\x1b[2J\"\"井山\"\"\","));
  EXPECT_THAT(run("sgfkit info a.sgf").out, HasSubstr("\\x1b[2J\"井山\"         -"));
  EXPECT_THAT(run("sgfkit show a.sgf").out, Not(HasSubstr("\x1B")));
}

TEST_F(Commands, ShowDrawsAnyMove) {
  EXPECT_EQ(run("sgfkit show --move 1 ko.sgf").out,
            "ko.sgf: Black against White\n"
            "Move 1 of 2: Black C4. Captures: Black (X) 1, White (O) 0.\n"
            "    A B C D E\n"
            "  5 . X O . . 5\n"
            "  4 X .(X)O . 4\n"
            "  3 . X O . . 3\n"
            "  2 . . . . . 2\n"
            "  1 . . . . . 1\n"
            "    A B C D E\n");
}

TEST_F(Commands, ATerminalGetsColourUnlessItSaysNo) {
  EXPECT_THAT(run("TERM=xterm NO_COLOR= script -qc 'sgfkit check ko.sgf' /dev/null").out,
              HasSubstr("\x1B[31merror"));
  EXPECT_THAT(run("TERM=xterm NO_COLOR=1 script -qc 'sgfkit check ko.sgf' /dev/null").out,
              HasSubstr(" error: "));
}

TEST_F(Commands, ScoreTakesDeadStonesFromMarksOrPoints) {
  const Outcome outcome = run("sgfkit score --json done.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.column("margin"), Json({-5.5}));
  EXPECT_EQ(outcome.column("dead"), Json::parse(R"([["fb"]])"));
  EXPECT_EQ(run("sgfkit score --json --dead F3 done.sgf").column("agrees"), Json({true}));
  EXPECT_THAT(run("sgfkit score --dead fb done.sgf").out, HasSubstr("  Total                   8   13.5\n"));
  EXPECT_EQ(run("sgfkit score --dead none done.sgf").status, 1);
  EXPECT_EQ(run("sgfkit score --json --dead A1 done.sgf").column("status"), Json({"error"}));
}

TEST_F(Commands, SamplesAreWhatTheirNamesSay) {
  EXPECT_EQ(run("sgfkit check --strict $ROOT/samples/games").status, 0);
  EXPECT_THAT(run("sgfkit check --json $ROOT/samples/faulty").column("verdict"),
              ::testing::Each(Not(Json("ok"))));
}

}  // namespace
}  // namespace sgfkit::testing
