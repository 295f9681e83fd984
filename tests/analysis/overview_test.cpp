#include <gmock/gmock.h>

#include "sgf/analysis/overview/overview.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using testing::Records;

// Each game is a part of its own.
Overview survey(std::string_view text, const Aliases& aliases = {}) {
  const Records records(text);
  Overview all;
  CopyFinder finder;
  for (std::size_t index = 0; index < records.size(); ++index) {
    Overview part;
    part.add(records[index], aliases);
    all.merge(part);
    finder.add({records[index], aliases});
  }
  all.add_copies(finder);
  return all;
}

TEST(Overviews, CountTheMovesOnEachPointOfEachBoard) {
  const Overview overview = survey("(;SZ[3:2];B[ba];W[ab];B[])(;SZ[9];B[aa])(;SZ[3:2]AW[cb];B[ba])(;GM[2])");
  EXPECT_EQ(overview.total[Tally::kGames], 3);
  EXPECT_EQ(overview.boards.at({3, 2}).games, 2);
  EXPECT_THAT(overview.boards.at({3, 2}).moves, ElementsAre(0, 2, 0, 1, 0, 0));
}

TEST(Overviews, JoinTheSpellingsOfAPlayer) {
  Aliases aliases;
  aliases.add("Wu Qingyuan", "Go Seigen");
  EXPECT_THAT(survey("(;PB[Go Seigen]RE[B+R])(;PW[Wu Qingyuan]RE[B+R])", aliases).players,
              ElementsAre(::testing::Pair("Go Seigen", ::testing::FieldsAre(2, 1, 1, 0))));
}

TEST(Overviews, DrawTheBoardBeforeTheFirstErrorOfTheFirstFewGames) {
  std::string text;
  for (int index = 0; index < 40; ++index) text += "(;SZ[9];B[aa];W[aa];B[bb];W[bb])";
  const std::vector<FaultExample> errors = survey(text).errors;
  ASSERT_EQ(errors.size(), 40);
  EXPECT_EQ(errors[0].diagnostic.move, 2);
  EXPECT_EQ(errors[0].findings, 2);
  EXPECT_EQ(errors[0].board.value().at({0, 0}), go::Color::Black);
  EXPECT_EQ(errors[0].board.value().at({1, 1}), go::Color::None);
  EXPECT_FALSE(errors.back().board);
}

TEST(Overviews, ListTheGravestConflictFirstAndAnotherWinnerOnce) {
  const std::string problem = "AB[aa][bb]AW[cc][dd])";
  const Overview overview = survey("(;EV[Cup]KM[6.5]RE[B+R]" + problem + "(;KM[5.5]RE[W+R]" + problem);
  EXPECT_EQ(overview.copy_counts.copies(), 1);
  ASSERT_EQ(overview.conflicts.size(), 2);
  EXPECT_EQ(overview.conflicts[0].field, kWinner);
  EXPECT_EQ(overview.conflicts[1].kept_value, "6.5");
  EXPECT_EQ(overview.conflicts[1].other_value, "5.5");
}

}  // namespace
}  // namespace sgfkit::sgf
