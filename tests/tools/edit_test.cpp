#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Edit : public Sandbox {
 protected:
  std::string edited(const std::string& text, const std::string& options) const {
    write("a.sgf", text);
    const Outcome outcome = run("sgfkit edit a.sgf --in-place " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return read("a.sgf");
  }

  void expect_refused(const std::string& text, const std::string& options, const std::string& reason) const {
    write("a.sgf", text);
    const Outcome outcome = run("sgfkit edit a.sgf --in-place " + options);
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
    EXPECT_EQ(read("a.sgf"), text);
  }
};

TEST_F(Edit, ChangesPropertiesAndNothingElse) {
  EXPECT_EQ(edited("(; EV[Old]  PB[Ada]\r\n;B[pd] )\n", "--set 'EV=A]B'"),
            "(; EV[A\\]B]  PB[Ada]\r\n;B[pd] )\n");
  EXPECT_EQ(edited("(;AP[x];B[pd]C[hm])", "--unset AP,C --forget"), "(;;B[pd])");
  EXPECT_THAT(edited("(;EV[3rd Meijin];B[pd]C[Meijin])", "--replace 'C=Meijin=>Cup'"),
              HasSubstr("EV[3rd Meijin];B[pd]C[Cup]"));
  write("names.csv", "Ada,A. Fenwick\n");
  EXPECT_EQ(edited("(;PB[a. fenwick]PW[Bo])", "--aliases names.csv --forget"), "(;PB[Ada]PW[Bo])");
}

TEST_F(Edit, WritesInTheEncodingOfTheFile) {
  EXPECT_EQ(edited("(;CA[ISO-8859-1]PB[J\xf6rg])", "--set PW=Zoë --forget"),
            "(;CA[ISO-8859-1]PB[J\xf6rg]PW[Zo\xeb])");
  expect_refused("(;CA[ISO-8859-1]PB[J\xf6rg])", "--set PW=井山", "its encoding cannot hold");
}

TEST_F(Edit, RefusesWhatMakesARecordWorse) {
  expect_refused("(;SZ[9];B[aa];W[bb])", "--move 2=A9", "a new error");
  expect_refused("(;SZ[9];B[aa];W[bb])", "--move 3=C3", "it has no move 3");
  expect_refused("(;SZ[9];B[aa];W[bb])", "--move 2=Q16", "no point of its board");
  expect_refused("(;SZ[9];B[aa];W[bb])", "--set KM=much", "not changed");
  expect_refused("(;SZ[9];B[aa];W[b", "--set EV=Cup", "damaged");
}

TEST_F(Edit, MindsTheDialectOfAServer) {
  const std::string fox = "(;KM[0]HA[0]RU[Japanese]TC[3]TT[60];B[pd];W[dp])";
  EXPECT_THAT(edited(fox, "--unset TC"), HasSubstr("KM[6.5]"));
  edited(fox, "--set KM=0");
  EXPECT_EQ(run("sgfkit info --json a.sgf").column("komi"), Json::array({0}));
  EXPECT_EQ(edited("(;TE[Cup];B[pd])", "--unset EV --forget"), "(;;B[pd])");
}

TEST_F(Edit, JoinsGamesOfAnyEncoding) {
  write("a.sgf", "(;PB[A])");
  EXPECT_EQ(run("echo '(;PB[B])' | iconv -t UTF-16 > b.sgf; sgfkit edit b.sgf a.sgf b.sgf --set PC=x --out - "
                "| sgfkit info --json -")
                .column("black"),
            Json({"B", "A", "B"}));
}

TEST_F(Edit, CorrectsMoves) {
  const std::string game = "(;SZ[9];B[aa];W[bb];B[cc])";
  EXPECT_EQ(edited(game, "--move 2=E5"), "(;SZ[9]XO[move:2:W[bb\\]];B[aa];W[ee];B[cc])");
  EXPECT_EQ(edited(game, "--insert 2=E5 --insert 2=pass --forget"), "(;SZ[9];B[aa];W[ee];B[];W[bb];B[cc])");
  EXPECT_EQ(edited(game, "--remove 1,2 --forget"), "(;SZ[9];B[cc])");
}

TEST_F(Edit, TurnsMovesMarksAndVariations) {
  const std::string turned = "(;SZ[9];B[gb]LB[ia:x](;W[ee]TR[hi:ii])(;W[]))";
  EXPECT_EQ(edited("(;SZ[9];B[hg]LB[ii:x](;W[ee]TR[ah:ai])(;W[]))", "--turn --forget"),
            edited(turned, "--turn --forget"));
  EXPECT_THAT(read("a.sgf"), HasSubstr(";B[hc]LB[ia:x]"));
}

TEST_F(Edit, TurnsNoGameAwayFromHandicapStonesThatAreOnlyImplied) {
  // Without its lower stones the board may be turned on the rising diagonal, but HA would put them back
  // unturned.
  EXPECT_EQ(edited("(;SZ[9]HA[3];AE[ag:ii];W[eb];B[dc])", "--turn --forget"),
            "(;SZ[9]HA[3];AE[ag:ii];W[eb];B[dc])");
}

TEST_F(Edit, RenamesButNeverOntoAnotherFile) {
  write("in/1.sgf", "(;PB[A/B]PW[..]DT[2020-01-02]C[one])");
  write("in/2.sgf", "(;PB[A/B]PW[..]DT[2020-01-02]C[two])");
  write("in/2020-01-02-A_B.sgf", "(;PB[Cy]C[three])");
  ASSERT_EQ(run("sgfkit edit in --rename '{date}-{black}' --dry-run && ls in").status, 0);
  EXPECT_TRUE(std::filesystem::exists(path("in/1.sgf")));
  run("sgfkit edit in --rename '{date}-{black}' --in-place");
  EXPECT_EQ(run("cat in/* | grep -o 'one\\|two\\|three' | sort").out, "one\nthree\ntwo\n");
  EXPECT_THAT(read("in/unknown-Cy.sgf"), HasSubstr("three"));
  EXPECT_EQ(run("sgfkit edit in --rename '{white}/{black}' --out out; find out -type f | wc -l").out, "3\n");
  EXPECT_EQ(run("sgfkit edit in --rename '{colour}' --dry-run").status, 2);
}

TEST_F(Edit, LeavesTheGamesThatAFilterPassesOver) {
  EXPECT_EQ(edited("(;PB[Ada])\n(;PB[Bo])\n", "--black bo --set EV=Cup"), "(;PB[Ada])\n(;PB[Bo]EV[Cup])\n");
}

TEST_F(Edit, TakesOnlyRealChangesFromASpreadsheet) {
  const std::string game = "(;PB[井山]PW[Bo]DT[2004-03-15]KM[6.5]RO[1-2]RE[B+R])";
  write("s.csv",
        "\xEF\xBB\xBF"
        "file;game;black;white;date;komi;round;result\r\na.sgf;1;??;Bo;15.03.2004;6,5;01. Feb;B+R\r\n");
  EXPECT_EQ(edited(game, "--from-csv s.csv"), game);
  write("s.csv", "file;game;white;komi;result\r\na.sgf;1;Bob;7,5;\r\n");
  EXPECT_EQ(edited(game, "--from-csv s.csv --forget"), "(;PB[井山]PW[Bob]DT[2004-03-15]KM[7.5]RO[1-2])");
  write("s.csv", "file,game,date\na.sgf,1,03/04/2004\n");
  expect_refused(game, "--from-csv s.csv", "s.csv:2: the date");
  write("s.csv", "file,game,black,round\na.sgf,1,äº•å±±,45659\n");
  EXPECT_EQ(edited(game, "--from-csv s.csv"), game);
  write("s.csv", "file,game,black\na.sgf,1,?? Yuta\n");
  expect_refused(game, "--from-csv s.csv", "has lost characters");
  write("s.csv", "file,game,black,moves\na.sgf,1,Ada,200\n");
  expect_refused(game, "--from-csv s.csv", "this row is about another");
  write("s.csv", "file,game,date\na.sgf,1,1933-10-15\n");
  expect_refused("(;DT[1933-10-16,23,30])", "--from-csv s.csv", "more dates");
  write("s.csv", "file,game,white\nb.sgf,1,Bob\n");
  expect_refused(game, "--from-csv s.csv", "not among the inputs");
}

}  // namespace
}  // namespace sgfkit::testing
