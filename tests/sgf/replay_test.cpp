#include <gtest/gtest.h>

#include "sgf/record/position.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

std::string findings(const std::string& properties) { return Records("(;" + properties + ')').findings(); }

/// Black is about to take a ko at cb, which White could retake at bb.
std::string ko() { return "AB[ba][ab][bc]AW[ca][bb][db][cc]"; }

TEST(Replay, NamesEachFault) {
  EXPECT_EQ(findings(";B[aa];W[aa];B[zz];W[a1];W[cc]"),
            "error occupied 2, error off-board 3, error bad-move 4, warning turn-order 5");
  EXPECT_EQ(findings("AW[ab][ba];B[aa]"), "error suicide 1");
  EXPECT_EQ(findings(ko() + ";B[cb];W[bb]"), "error ko 2");
  EXPECT_EQ(findings("SZ[9]AB[jj]"), "error off-board");
}

TEST(Replay, GivesLineAndColumnInCharacters) {
  const Records records("(;B[aa])\n(;PB[段]\n;B[aa]C[段];W[aa])");
  const sgf::Diagnostic& fault = records[1].findings.diagnostics().at(0);
  EXPECT_EQ(std::pair(fault.line, fault.column), (std::pair<std::size_t, std::size_t>(3, 12)));
}

TEST(Replay, EachVariationStartsFromItsOwnPosition) {
  const Records records("(;" + ko() + "(;B[cb];W[qq])(;B[qq];W[cb](;B[cb])(;AE[cb];B[qr]))(;B[cb];W[bb]))");
  EXPECT_EQ(records.findings(), "warning occupied 3, warning ko 2");
  EXPECT_EQ(records->game.captures().black, 1);
  EXPECT_EQ(sgf::board_before(records[0], records->findings.diagnostics()[0].offset).at({16, 16}),
            go::Color::Black);
}

TEST(Replay, DoesNotCryWolf) {
  for (const char* properties :
       {"", "ZZ[private];B[aa]", "RE[W+R];B[aa]", "RE[B+3.5];B[aa];W[tt]", "PL[W];W[aa]",
        "HA[2]AB[dp][pd];W[aa]", "HA[2];B[aa];B[bb];W[cc]", "HA[2];B[aa];W[];B[bb];W[cc]", "HA[1];B[aa]",
        "HA[5]", "AB[aa]AW[bb];W[cc]"}) {
    EXPECT_EQ(findings(properties), "") << properties;
  }
}

TEST(Replay, ATrueRecordOfAFoulIsANote) {
  EXPECT_EQ(findings(ko() + "RE[B+F];B[cb];W[bb]"), "note ko 2");
  EXPECT_EQ(findings(ko() + "RE[W+F];B[cb];W[bb]"), "error ko 2");
  EXPECT_EQ(findings(ko() + "RE[B+F];B[cb];W[bb];B[qq]"), "error ko 2");
  EXPECT_EQ(findings(ko() + "RU[AGA]RE[Void];B[cb];W[];B[];W[bb]"), "note superko 4");
}

TEST(Replay, InferredRulesForbidNoCycle) {
  EXPECT_EQ(findings(ko() + "KM[7.5];B[cb];W[];B[];W[bb]"), "note cycle 4");
  EXPECT_EQ(findings(ko() + "RU[Chinese];B[cb];W[];B[];W[bb]"), "error superko 4");
}

TEST(Replay, NoRepetitionHidesALaterOne) {
  const std::string again = ";B[cb];W[];B[];W[bb]";
  EXPECT_EQ(findings(ko() + "RU[AGA]" + again + ";B[qq];W[pp];B[qp];W[pq]" + again),
            "error superko 4, error superko 12");
  EXPECT_EQ(findings(ko() + "RU[AGA]" + again + ";B[];W[]" + again), "error superko 4");
}

TEST(Replay, KoMarksAnIllegalMoveAsMeant) {
  EXPECT_EQ(findings(ko() + ";B[cb];W[bb]KO[];B[cb]"), "note ko 2, error ko 3");
}

TEST(Replay, NamesASetupThatLeavesNoLiberty) {
  EXPECT_EQ(findings("AB[aa]AW[ab][ba];AB[qq]"), "warning no-liberty");
  EXPECT_EQ(findings(";B[aa];W[ab];AW[ba]"), "warning no-liberty");
  EXPECT_EQ(findings("AB[aa][ba]AW[ab][bb]"), "");
}

TEST(Replay, AGameMayLackItsFirstParenthesisInACollectionToo) {
  const Records records(";GM[1]PB[a];B[aa])\n;GM[1]PB[b];B[aa])(;PB[c])");
  ASSERT_EQ(records.size(), 3);
  EXPECT_EQ(records.findings(1), "warning parenthesis");
  EXPECT_EQ(records[1].player(go::Color::Black), "b");
}

TEST(Replay, TheMovesShowWhereHandicapStonesStood) {
  EXPECT_EQ(findings("HA[3];W[pp]"), "warning handicap");
  EXPECT_EQ(findings("HA[3];W[dd]"), "warning handicap");
  EXPECT_EQ(findings("HA[6];W[dj]"), "warning handicap");
}

TEST(Replay, HoldsTheHandicapAgainstTheStones) {
  EXPECT_EQ(findings("HA[3]AB[dp][pd];W[aa]"), "warning handicap");
  EXPECT_EQ(findings("HA[2]AB[dp][pd];B[aa]"), "warning turn-order 1");
  EXPECT_EQ(findings("HA[2];W[pd]"), "warning handicap, error occupied 1");
  EXPECT_EQ(Records("(;AB[dp][pd];W[aa])")->info.handicap, 2);
}

TEST(Replay, RefusesWhatIsNoGoBoard) {
  EXPECT_EQ(findings("GM[11]"), "error not-go");
  for (const std::string size : {"0", "53", "9:99", "big"})
    EXPECT_EQ(findings("SZ[" + size + ']'), "error bad-size");
}

TEST(Replay, MarksCountOnlyAfterTheLastStone) {
  EXPECT_EQ(sgf::marked_dead(Records("(;B[aa];W[bb];TW[aa:ab];B[])")[0]), std::vector{go::Point(0, 0)});
  EXPECT_EQ(sgf::marked_dead(Records("(;B[aa]TW[aa];W[bb])")[0]), std::nullopt);
}

TEST(Replay, ClocksChangeNothingAboutTheMovesAndTheirFaults) {
  const Records records(
      "(;SZ[9];B[aa]BL[9];W[ba]WL[9.5]OW[3]\n;B[cc]BL[8];W[ab]WL[7];B[ba]BL[7];W[dd]WL[6]WL[5];W[ee]WL[4];B["
      "ff]BL[1])");
  EXPECT_EQ(records.findings(), "error occupied 5, note repeated, warning turn-order 7");
  EXPECT_EQ(records->moves, 8);
  EXPECT_EQ(records->tree.values_of(2).size(), 3);
  EXPECT_EQ(records->tree.plain_tail, records->tree.values.size());
}

}  // namespace
}  // namespace sgfkit::testing
