#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

/// Each question is put to the records and to their index.
class FindQuestions : public Sandbox {
 protected:
  FindQuestions() {
    write("games.sgf",
          "(;PB[Ada]PW[Bo]DT[2001]RE[B+R];B[pd];W[qc];B[qd];W[pc];B[od])"
          "(;PB[Bo]PW[Ada]DT[2001]RE[W+R];B[dd];W[pd];B[dp];W[pp];B[qc];W[pc];B[qd];W[pe])"
          "(;PB[Ada]PW[Bo]DT[2002]RE[B+R];B[qd];W[pc];B[pd];W[qc];B[oc])"
          "(;PB[Ada]PW[Bo]DT[2003]RE[B+R];B[jj])");
    run("sgfkit index games.sgf --out games.sgfx");
  }

  Outcome ask(const std::string& options) const {
    const std::string command =
        "sgfkit find --json --sequence 'Q16 R17 R16 Q17' --region N13:T19 --swap-colors " + options;
    Outcome outcome = run(command + " games.sgf");
    EXPECT_EQ(run(command + " games.sgfx").out, outcome.out);
    return outcome;
  }
};

TEST_F(FindQuestions, InWhichOrder) {
  EXPECT_EQ(ask("").column("game"), Json({1, 2, 3}));
  EXPECT_EQ(ask("--in-order").column("game"), Json({1, 2}));
}

TEST_F(FindQuestions, HowEarly) {
  EXPECT_EQ(ask("--at-move ..4").column("game"), Json({1, 3}));
  EXPECT_EQ(ask("--at-move 5..").column("move"), Json({7}));
}

TEST_F(FindQuestions, HowOftenInEachYear) {
  const Outcome years = ask("--by year");
  EXPECT_EQ(years.column("year"), Json({2001, 2002, 2003}));
  EXPECT_EQ(years.column("games"), Json({2, 1, 1}));
  EXPECT_EQ(years.column("found"), Json({2, 1, 0}));
  EXPECT_EQ(years.column("wins"), Json({2, 1, 0}));
}

TEST_F(FindQuestions, WhoPlayedIt) {
  const Outcome players = ask("--by player");
  EXPECT_EQ(players.column("player"), Json({"Ada", "Bo"}));
  EXPECT_EQ(players.column("completed"), Json({0, 3}));
  EXPECT_EQ(players.column("wins"), Json({3, 0}));
}

TEST_F(FindQuestions, HowItWentOn) {
  const Outcome next = ask("--no-list --in-order");
  EXPECT_EQ(next.column("next_name"), Json({"P16"}));
  EXPECT_EQ(next.column("games"), Json({2}));
  EXPECT_EQ(next.column("share"), Json({1.0}));
}

}  // namespace
}  // namespace sgfkit::testing
