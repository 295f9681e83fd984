// What a user takes out is gone, and a sheet changes only what its user changed.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using TakingOut = Sandbox;

TEST_F(TakingOut, LeavesNothingOfTheOldTextInTheFile) {
  write("a.sgf",
        "(;PB[Real Name]PB[Other Name]PW[b]DT[3 May 2004]RE[Real Name won]TE[Secret "
        "Cup]KM[6,5]XO[node:1:C[old chat\\]];B[pd]C[private chat];W[dd])");
  run("sgfkit fix a.sgf --in-place; sgfkit edit a.sgf --unset C,DT --set PB=Anon --set EV=Cup --in-place");
  for (const char* gone : {"Name", "chat", "May", "Secret"}) EXPECT_THAT(read("a.sgf"), Not(HasSubstr(gone)));
  EXPECT_THAT(read("a.sgf"), HasSubstr("XO[KM:6,5]"));
  run("sgfkit edit a.sgf --forget --in-place");
  EXPECT_THAT(read("a.sgf"), Not(HasSubstr("XO")));
}

TEST_F(TakingOut, ReachesAValueThatStoodInAnotherProperty) {
  write("a.sgf", "(;CA[UTF-8]PB[古力九段]TM[1h + 30s/move];B[pd])");
  run("sgfkit fix a.sgf --in-place; sgfkit edit a.sgf --unset BR,OT --in-place");
  EXPECT_THAT(read("a.sgf"), ::testing::AllOf(Not(HasSubstr("九段")), Not(HasSubstr("30s"))));
  write("b.sgf", "(;TE[Secret Cup];B[pd])");
  EXPECT_THAT(run("sgfkit edit b.sgf --replace 'EV=Secret=>Open' --join -").out, HasSubstr("TE[Open Cup]"));
}

TEST_F(TakingOut, ReachesTheLinesThatAnImportKept) {
  write("a.gib",
        "\\HS\n\\[GAMEBLACKNAME=realname (1D)\\]\n\\[GAMEBLACKNICK=nickname\\]\n\\[GAMEWHITENAME=other "
        "(1D)\\]\n\\HE\n\\GS\nSTO 0 2 1 15 15\n\\GE\n");
  const std::string copy = run("sgfkit edit a.gib --set PB=Anon --join -").out;
  EXPECT_THAT(copy, ::testing::AllOf(Not(HasSubstr("realname")), Not(HasSubstr("nickname")),
                                     HasSubstr("GAMEWHITENAME")));
}

TEST_F(TakingOut, AReplacementWorksOnTheText) {
  write("a.sgf", "(;GN[Game 1\\: Fi\\\nnal]LB[aa:x];B[pd]C[Note\\:];W[dd]C[a\r\nb \\] c])");
  run("sgfkit edit a.sgf --replace 'GN=1: Final=>one' --replace 'C=:=>' --replace 'C=] c=>\\' --replace "
      "'LB=x=>1:0' --in-place");
  EXPECT_EQ(read("a.sgf"), "(;GN[Game one]LB[aa:1\\:0];B[pd]C[Note];W[dd]C[a\r\nb \\\\])");
  EXPECT_THAT(run("sgfkit edit a.sgf --replace 'C=nothing=>x' --dry-run").err, HasSubstr("has no effect"));
}

TEST_F(TakingOut, ANumberThatIsSetIsInPointsWithoutAnyHistory) {
  write("a.sgf", "(;AP[foxwq]RU[Chinese]KM[375]RE[B+1.50];B[pd])");
  for (const auto& [change, komi, result] :
       std::vector<std::tuple<std::string, double, std::string>>{{"--set RE=B+3.5", 7.5, "B+3.5"},
                                                                 {"--set KM=50", 50, "B+3"},
                                                                 {"--set KM=0", 0, "B+3"},
                                                                 {"--set RU=Japanese", 7.5, "B+3"}}) {
    const Json row =
        run("sgfkit edit a.sgf " + change + " --join - | tee b.sgf | sgfkit info --json -").rows().at(0);
    EXPECT_EQ(row["komi"], komi) << change;
    EXPECT_EQ(row["result"], result) << change;
    EXPECT_THAT(read("b.sgf"), Not(HasSubstr("XO")));
  }
}

TEST_F(TakingOut, ANewNameKeepsTheRankThatStoodInTheOld) {
  write("a.sgf", "(;PB[古力九段];B[pd])");
  EXPECT_THAT(run("sgfkit edit a.sgf --set 'PB=Gu Li' --join -").out, HasSubstr("PB[Gu Li]BR[9d]"));
}

TEST_F(TakingOut, EscapedTrailBytesAndShiftsSurviveAnEdit) {
  for (const std::string name : {"escaped-trail-bytes-in-names.sgf", "iso-2022-jp.sgf"}) {
    const std::string file = "$ROOT/tests/cases/" + name;
    const Json row =
        run("sgfkit edit " + file + " --set EV=功也 --join - | sgfkit info --json -").rows().at(0);
    EXPECT_EQ(row["event"], "功也");
    EXPECT_EQ(row["white"], run("sgfkit info --json " + file).rows().at(0)["white"]);
  }
}

class Sheets : public Sandbox {
 protected:
  Sheets() {
    write("a.sgf", "(;EV[Cup]RO[2]PC[Lund]PB[Carl Dhal]PW[Gus Holm]KM[6.5]RE[B+R];B[pd])");
    run("sgfkit info a.sgf --csv --show PC > s.csv");
  }

  Outcome apply() const { return run("sgfkit edit a.sgf --from-csv s.csv --in-place"); }
};

TEST_F(Sheets, ACellThatNobodyTouchedUndoesNoLaterCorrection) {
  run("sed -i s/Cup/Open/ s.csv; sgfkit edit a.sgf --set 'PB=Carl Dahl' --set PC=Malmo --in-place");
  EXPECT_EQ(apply().status, 0);
  EXPECT_THAT(read("a.sgf"), HasSubstr("EV[Open]RO[2]PC[Malmo]PB[Carl Dahl]"));
}

TEST_F(Sheets, ACellThatBothHaveChangedIsRefused) {
  for (const std::string change : {"EV=League", "EV=Cup --set PC=Malmo"}) {
    run("sed -i 's/Cup/Open/; s/Lund/Oslo/' s.csv; sgfkit edit a.sgf --in-place --set " + change);
    const std::string before = read("a.sgf");
    EXPECT_THAT(apply().err, HasSubstr("s.csv:2: the record has changed since"));
    EXPECT_EQ(read("a.sgf"), before);
  }
}

TEST_F(Sheets, ARowIsNotAppliedToAnotherGameOfTheSameName) {
  write("b.sgf", "(;PB[A]PW[B]EV[Cup]RE[B+R];B[pd])");
  run("sgfkit info --csv b.sgf | sed s/Cup/Final/ > b.csv");
  write("b.sgf", "(;PB[C]PW[D]EV[Cup]RE[W+R];B[dd])");
  EXPECT_THAT(run("sgfkit edit b.sgf --from-csv b.csv --in-place").err, HasSubstr("another game's"));
  EXPECT_THAT(read("b.sgf"), HasSubstr("EV[Cup]"));
}

TEST_F(Sheets, OneThatIsCutAnywhereChangesNothing) {
  const std::string before = read("a.sgf");
  run("sgfkit info a.sgf --csv | cut -d, -f1-8 > short.csv");
  for (const std::string& sheet : {read("s.csv"), read("short.csv")}) {
    for (std::size_t size = sheet.find('\n'); size < sheet.size(); size += 3) {
      write("s.csv", sheet.substr(0, size));
      apply();
      ASSERT_EQ(read("a.sgf"), before) << read("s.csv");
    }
  }
}

TEST_F(Sheets, WhatASpreadsheetMayHaveDoneIsNamedAndNotApplied) {
  for (const auto& [header, column, cell] :
       std::vector<std::array<std::string, 3>>{{"PB[1e5]", "black", "100000"},
                                               {"PB[12E34]", "black", "1.2E+035"},
                                               {"EV[May 2004]", "event", "05/01/04"},
                                               {"RO[(3)]", "round", "-3"},
                                               {"OT[5:30]", "OT", "05:30:00 AM"},
                                               {"DT[2004-03]", "date", "2004-03-01"},
                                               {"RO[1.1]", "round", "1.10"},
                                               {"RO[3-1]", "round", "3-1-1"}}) {
    write("a.sgf", "(;" + header + ";B[pd])");
    write("s.csv", "file,game," + column + "\na.sgf,1," + cell + '\n');
    EXPECT_THAT(apply().err, HasSubstr('"' + cell + "\" is not applied"));
    EXPECT_EQ(read("a.sgf"), "(;" + header + ";B[pd])");
  }
  write("s.csv", "file,game,round\na.sgf,1,1-3\n");
  apply();
  EXPECT_THAT(read("a.sgf"), HasSubstr("RO[1-3]"));
}

}  // namespace
}  // namespace sgfkit::testing
