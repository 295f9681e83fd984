#include <gmock/gmock.h>

#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

using ::testing::HasSubstr;

std::string fault_of(const std::string& text) {
  const Records records(text);
  const sgf::Diagnostic* const failure = records->read_failure();
  return failure == nullptr ? "" : failure->message;
}

TEST(TypedGrid, IsTheSameHoweverItIsTyped) {
  const go::Game expected = Picture(". X O .\nX X O .\n. X O O\n. X O .").game();
  for (const char* text : {
           ". X O .\nX X O .\n. X O O\n. X O .\n",
           ".xo.\r\nxxo.\r\n.xoo\r\n.xo.",
           "\xEF\xBB\xBF# table 3\n\n.\tx\tO\t+\nX\tX\to\t.\n\n,\tX\tO\tO\n.\tX\tO\t.\n\n",
           ".,X,O,.\nX,X,O,.\n.,X,O,O\n.,X,O,.\n",
           "., X, O, .\nX, X, O, .\n., X, O, O\n., X, O, .\n",
           "  A B C D\n +-------+\n4|. X O .|4\n3|X X O .|3\n2|. X O O|2\n1|. X O .|1\n +-------+\n",
           "1 . X O .\n2 . X O O\n3 X X O .\n4 . X O .\n",
           "· ● ○ ·\n● ● ○ ·\n· ● ○ ○\n· ● ○ ·\n",
           "$$ +---------+\n$$ | . x o . |\n$$ | x x o . |\n$$ | . x o o |\n$$ | . x o . |\n$$ +---------+\n",
       }) {
    const Records records(text);
    ASSERT_TRUE(records->playable) << text;
    EXPECT_EQ(records->read_failure(), nullptr) << text;
    EXPECT_EQ(records->info.size, expected.board().size()) << text;
    EXPECT_EQ(records->game.board().hash(), expected.board().hash()) << text;
  }
}

TEST(TypedGrid, NamesTheLineThatItCannotRead) {
  EXPECT_THAT(fault_of(". X O .\nX X O\n. X O O\n. X O .\n"),
              HasSubstr("line 2 of this grid cannot be read: it has 3 points, and the first row has 4"));
  EXPECT_THAT(fault_of(". X O .\nX X O .\n. X 0 O\n. X O .\n"), HasSubstr("line 3"));
  EXPECT_THAT(fault_of(". X O .\nX X O .\n. X O O\n. X O .\nkomi 6.5\n"),
              HasSubstr("\"komi 6.5\" is no row"));
  EXPECT_THAT(fault_of(".XO\nXXO\n.XO\n\n.XO\nXXO\n.XO\n"),
              HasSubstr("line 5 of this grid cannot be read: another board"));
  EXPECT_THAT(fault_of("4 .XO\n2 XXO\n1 .XO\n"), HasSubstr("the number 4, but is row 3 of 3"));
  EXPECT_THAT(fault_of("A B C D\n.XO\nXXO\n.XO\n"), HasSubstr("names 4 columns"));
  EXPECT_THAT(fault_of(".XO\n#.O\nXXO\n.XO\n"), HasSubstr("a black stone is X"));
  EXPECT_THAT(fault_of(". B W .\nB B W .\n. B W W\n"), HasSubstr("is no row of X, O and dots"));
  EXPECT_THAT(fault_of("-XO-\nXXO-\n-XOO\n"), HasSubstr("is no row of X, O and dots"));
  std::string eight_rows;
  for (int row = 0; row < 8; ++row) eight_rows += "...XO....\n";
  EXPECT_THAT(fault_of(eight_rows), HasSubstr("8 rows of 9 points"));
  EXPECT_THAT(fault_of("$$ | . X o . |\n$$ | X X o . |\n"), HasSubstr("x and o may be stones or letters"));
}

TEST(TypedGrid, IsNotWhatStandsBeforeARecord) {
  EXPECT_EQ(Records("..x..\n..o..\n.....\n(;SZ[9];B[aa])")->moves, 1);
  EXPECT_EQ(Records("Dear all,\nthe games follow\n...\nxoxo\n").findings(), "error no-game");
}

}  // namespace
}  // namespace sgfkit::testing
