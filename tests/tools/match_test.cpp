#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using EngineMatch = Sandbox;

TEST_F(EngineMatch, TellsTwoSettingsApart) {
  const Outcome outcome = run("sgfkit match --json --sprt 0,50 $ROOT/samples/match.sgf");
  EXPECT_EQ(outcome.status, 0);
  const Json row = outcome.rows().at(0);
  EXPECT_EQ(row["first"], "GNU Go:3.8 (--level 10)");
  EXPECT_EQ(row["second"], "GNU Go:3.8 (--level 0)");
  // Level 10 has Black in the odd games.
  const auto wins = [&](const std::string& which) {
    return std::stoi(run("grep -o 'RE.[BW]' $ROOT/samples/match.sgf | awk '" + which + "' | wc -l").out);
  };
  EXPECT_EQ(row["as_black"]["wins"], wins("NR % 2 == 1 && /B/"));
  EXPECT_EQ(row["as_white"]["wins"], wins("NR % 2 == 0 && /W/"));
  EXPECT_EQ(run("sgfkit match --json --first 'level 0' $ROOT/samples/match.sgf").rows().at(0)["losses"],
            row["wins"]);
}

TEST_F(EngineMatch, CountsRepeatsAndNamesWhatTheBoardContradicts) {
  const std::string game = "$ROOT/samples/tournament/round1/board1.sgf";
  run("cp " + game + " a.sgf; sed 's/RE.W+8.5.//' a.sgf > b.sgf; sed 's/RE.W/RE[B/' a.sgf > c.sgf");
  const Outcome outcome = run("sgfkit match --json --repeats a.sgf b.sgf c.sgf");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("losses"), Json({2}));
  EXPECT_EQ(outcome.column("repeats"), Json({2}));
  EXPECT_THAT(outcome.err, HasSubstr("c.sgf: recorded B+8.5, counted W+8.5"));
  EXPECT_EQ(run("sgfkit match --json a.sgf b.sgf c.sgf").column("games"), Json({1}));
}

std::string twogtp_game(const std::string& black, const std::string& white, const std::string& rest) {
  return "(;AP[gogui-twogtp:1.6]SZ[9]KM[6.5]PB[Bot]PW[Bot]C[Black command: " + black +
         "\nWhite command: " + white + ']' + rest + ')';
}

TEST_F(EngineMatch, TakesNoSeedForAnotherPlayer) {
  for (const std::string seed : {"--seed ", "-rand-seed=", "-override-config x=1,searchRandSeed="}) {
    const auto bot = [&](const std::string& level, int number) {
      return "bot " + seed + std::to_string(number) + " --level " + level;
    };
    write("a.sgf", twogtp_game(bot("1", 11), bot("0", 22), "RE[B+R];B[ee]") +
                       twogtp_game(bot("0", 44), bot("1", 33), "RE[W+R];B[cc]"));
    const Outcome outcome = run("sgfkit match --json a.sgf");
    EXPECT_EQ(outcome.column("first"), Json({"Bot (--level 1)"})) << seed;
    EXPECT_EQ(outcome.column("wins"), Json({2})) << seed;
  }
  write("a.sgf", twogtp_game("bot --seed 1", "bot --seed 2", "RE[B+R];B[ee]"));
  EXPECT_EQ(run("sgfkit match --json a.sgf").column("first"), Json({"Bot (--seed 1)"}));
}

TEST_F(EngineMatch, LeavesOutAGameThatTwogtpGaveUp) {
  write("a.sgf", twogtp_game("a", "b", "RE[B+6.5];B[ee];W[cc]") +
                     twogtp_game("a", "b", "RE[W+R];B[dd];W[cc]") +
                     twogtp_game("a", "b", "RE[B+73.5];B[ee];W[];B[]"));
  const Outcome outcome = run("sgfkit match --json a.sgf");
  EXPECT_EQ(outcome.column("games"), Json({2}));
  EXPECT_THAT(outcome.err, HasSubstr("Aborted by gogui-twogtp, and left out: 1\n  a.sgf#1"));
}

TEST_F(EngineMatch, HasAMatrixForMoreThanTwo) {
  write("a.sgf", "(;PB[a]PW[b]RE[B+R])(;PB[b]PW[a]RE[0])(;PB[c]PW[a]RE[W+R])(;PB[b]PW[c])");
  const Outcome outcome = run("sgfkit match a.sgf");
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex(" 1  a [^\n]* - +1–1–0 +1–0–0\n"));
  EXPECT_THAT(outcome.out, HasSubstr("Without a result or a sure count, so for nobody: 1"));
  EXPECT_EQ(run("sgfkit match --sprt 5,0 a.sgf").status, 2);
}

}  // namespace
}  // namespace sgfkit::testing
