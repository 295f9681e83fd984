#include <gmock/gmock.h>

#include "sgf/analysis/search/variations.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using testing::Records;

Query drawn_query(std::string_view diagram) {
  return Query::of_pattern(read_diagram({"shape", diagram}), {9, 9});
}

/// The move after which the pattern first stands, or -1.
int first_stands(std::string_view diagram, const std::string& moves) {
  const std::optional<go::PatternMatch> match =
      Searcher(drawn_query(diagram), false).find(Records("(;SZ[9]" + moves + ')')->game);
  return match ? match->move : -1;
}

TEST(DrawnPatterns, AreFoundAnywhereAndHoweverTurned) {
  const std::string_view empty_triangle = R"(X X
                                             X .)";
  EXPECT_EQ(first_stands(empty_triangle, ";B[ee];W[aa];B[fe];W[ab];B[fd];W[ed]"), 5);
  EXPECT_EQ(first_stands(empty_triangle, ";B[ee];W[ed];B[fe];W[ab];B[fd]"), -1);
}

TEST(DrawnPatterns, StayOnTheEdgesThatTheyShow) {
  const std::string_view corner = R"(+ - - -
                                     | . . .
                                     | . . X)";
  EXPECT_EQ(first_stands(corner, ";B[ee];W[cb];B[hg]"), 3);
  EXPECT_EQ(first_stands(corner, ";B[db];W[ee];B[gg]"), -1);
}

TEST(DrawnPatterns, LetASmallLetterBeEmptyAndAStarAnything) {
  for (const auto& [between, black, white] :
       {std::tuple{"x", 3, -1}, {"o", -1, 3}, {"*", 3, 3}, {".", -1, -1}}) {
    const std::string jump = std::string("X") + between + "X";
    EXPECT_EQ(first_stands(jump, ";B[ce];W[aa];B[ee]"), 3) << jump;
    EXPECT_EQ(first_stands(jump, ";B[ce];B[de];B[ee]"), black) << jump;
    EXPECT_EQ(first_stands(jump, ";B[ce];W[de];B[ee]"), white) << jump;
  }
}

TEST(DrawnPatterns, OfSenseisLibraryStandAfterTheirMoves) {
  const std::string_view crosscut = "$$W\n$$ X 1\n$$ O 2\n";
  EXPECT_EQ(first_stands(crosscut, ";B[dd];W[de];B[ee];W[ed]"), 4);
  EXPECT_EQ(first_stands(crosscut, ";B[dd];W[de];B[ed];W[ee]"), -1);
}

TEST(DrawnPatterns, NameTheLineThatIsWrong) {
  for (const char* diagram : {"X .\nX . .", "X .\nX Q"})
    EXPECT_THAT([&] { drawn_query(diagram); },
                ::testing::ThrowsMessage<InputError>(::testing::StartsWith("shape:2: ")));
}

TEST(VariationSearch, NamesANodeOnceForAllTheLinesThroughIt) {
  const Records records("(;SZ[9];B[ee](;W[aa])(;W[ef](;B[ab])(;B[ba]))(;W[ii];B[hi]))");
  Searcher searcher(drawn_query("X O"), false);
  const TreeMatches found = search_variations(records[0], searcher);
  EXPECT_EQ(found.lines.size(), 3);
  ASSERT_EQ(found.occurrences.size(), 2);
  EXPECT_EQ(found.occurrences[0].match.move, 2);
  EXPECT_THAT(found.occurrences[0].branches, ElementsAre(2));
  EXPECT_EQ(found.occurrences[1].match.move, 3);
  EXPECT_THAT(found.occurrences[1].branches, ElementsAre(3));
}

}  // namespace
}  // namespace sgfkit::sgf
