#include <gmock/gmock.h>

#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

using go::Color;
using ::testing::HasSubstr;

std::string ugf(const std::string& header, const std::string& rest) {
  return "[Header]\nSize=9\nCoordinateType=IGS\n" + header + "\n[Data]\nCC,B1,1,0\nGG,W1,2,0\n" + rest;
}

TEST(Ugf, CommentsAndLettersGoToTheirMoves) {
  const Records records(ugf("",
                            "YZ,MK,3,0\nEE,B1,4,0\n[Figure]\n.Text,0,1\nwelcome\n.EndText\n"
                            ".Text,4,1\n[sic]\ngood\n.#,1,1,A\n.EndText\n.Fig,2,1\nAA,B1,0,0\n.EndFig\n"));
  EXPECT_EQ(records.findings(), "");
  EXPECT_EQ(records->moves, 3);
  EXPECT_THAT(std::string(records->tree.text), HasSubstr("C[welcome]"));
  EXPECT_THAT(std::string(records->tree.text), HasSubstr(";B[ee]C[[sic\\]\ngood]LB[ai:A])"));
  EXPECT_THAT(std::string(records->tree.text), HasSubstr("[source:AA,B1,0,0]"));
}

TEST(Ugf, AFaultIsReportedOnItsLineOfTheSource) {
  const Records records(
      ugf("", " .Text,0,999,an advertisement\nCC,B1,3,0\n[Figure]\n.Text,1\na\nb\nc\n.EndText\n"));
  EXPECT_EQ(records.findings(), "error occupied 3");
  EXPECT_EQ(records->findings.diagnostics().at(0).line, 9);
}

TEST(Ugf, ReadsResultsRulesAndPairs) {
  for (const auto& [winner, result] : std::vector<std::pair<std::string, std::string>>{
           {"N1,", "Void"}, {"O,", "Void"}, {"A,", "Void"}, {"B,F2", "B+F"}, {"W,c", "W+R"}, {"P,", ""}})
    EXPECT_EQ(Records(ugf("Winner=" + winner, ""))->header.text(sgf::Field::Result), result) << winner;
  const Records records(ugf("Rule=CH\nHdcp=0,7,50\nPlayerB=a,1d\nPlayerB2=b,2d\nPtime=N;60;0;0", ""));
  EXPECT_EQ(records->info.rules.name, "chinese");
  EXPECT_EQ(records->info.komi, go::Amount::parse("7.5"));
  EXPECT_EQ(records->player(Color::Black), "a & b");
  EXPECT_EQ(records->info.seconds, 3600);
}

TEST(Gib, EWeiqiNamesItsPlayersAndTheirLevels) {
  const Records records(
      "\\HS\n\\[GAMEINFOMAIN=LINE:13\\]\n\\[BUSERINFO=BID:a1,BLV:17,BNICK:ann\\]\n"
      "\\[WUSERINFO=WID:bob,WLV:27,WNICK:\\]\n\\HE\n\\GS\nINI 0 1 2 &4\n\\GE\n");
  EXPECT_EQ(records->player(Color::Black), "ann");
  EXPECT_EQ(records->player(Color::White), "bob");
  EXPECT_EQ(records->rank_text(Color::Black), "1k");
  EXPECT_EQ(records->rank_text(Color::White), "1p");
  EXPECT_EQ(records->game.board().at({9, 3}), Color::Black);
}

TEST(Imports, MissingMovesAndFurtherGamesAreReported) {
  const std::string gib = "\\HS\n\\HE\n\\GS\nINI 0 1 0\nSTO 0 2 1 3 3\n";
  const std::string ngf = "t\n19\nw\nb\nsite\n0\n0\n6\n20240506\n5\n\n1\nPMABBEEEE\n";
  for (const std::string& game : {gib + "\\GE\n", ngf, ugf("", "")}) {
    EXPECT_EQ(Records(game + game).findings(), "error stray-text") << game;
    EXPECT_EQ(Records(game + game)->moves, Records(game)->moves);
  }
  EXPECT_EQ(Records(gib + "STO 0 5 2 4 4\n\\GE\n").findings(), "warning dialect");
  EXPECT_EQ(Records(ugf("Moves=4", "AA,B1,0,0\nBB,B1,0,0\n")).findings(), "error truncated");
}

TEST(Ngf, TheTotalsAfterAResultAreNoMargin) {
  for (const auto& [words, result] :
       std::vector<std::pair<std::string, std::string>>{{"Black Win 6.5 >> White(50):Black(63)", "B+6.5"},
                                                        {"White 19Win  >> White(83):Black(64)", "W+19"},
                                                        {"黑棋5.5子 >> 白方(64):黑方(76)", "B+5.5"},
                                                        {"黑胜3/4子", "B+1.5"},
                                                        {"Progressing!", "?"}}) {
    const Records records("t\n19\nw 5段P\nb 1K\nsite\n0\n0\n6\n20240506\n5\n" + words + "\n0\n");
    EXPECT_EQ(records->header.text(sgf::Field::Result), result) << words;
    EXPECT_EQ(records->rank_text(Color::White), "5p");
  }
}

}  // namespace
}  // namespace sgfkit::testing
