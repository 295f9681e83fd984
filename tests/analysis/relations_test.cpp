#include <gmock/gmock.h>

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/document/coordinates.h"
#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using testing::Picture;
using testing::Records;

// The moves from `first` to `last` of a game whose stones never touch.
std::string stretch(int first, int last, go::Symmetry symmetry = {}) {
  std::string text;
  for (int number = first; number <= last; ++number) {
    const int place = number * 7 % 100;
    text += to_sgf(go::Move{number % 2 == 1 ? go::Color::Black : go::Color::White,
                            symmetry.apply({place % 10 * 2, place / 10 * 2}, {19, 19})});
  }
  return text;
}

Fingerprint print_of(const std::string& text) { return {Records("(;" + text + ')')[0], {}}; }

CopyGroup group_of_two(const std::string& first, const std::string& second, bool first_is_master = false) {
  CopyFinder finder;
  finder.add(PackedFingerprint(print_of(first)));
  if (first_is_master) finder.end_master();
  finder.add(PackedFingerprint(print_of(second)));
  std::vector<CopyGroup> groups;
  finder.for_each_group([&](const CopyGroup& group) { groups.push_back(group); });
  return groups.at(0);
}

TEST(CopyRelations, SayWhatBecameOfTheMoves) {
  const auto relation = [](const std::string& copy) {
    return relate(print_of(copy), print_of(stretch(1, 96))).relation;
  };
  EXPECT_EQ(relation(stretch(1, 96) + ";B[];W[]"), Relation::Identical);
  for (const go::Symmetry symmetry : std::span(go::kSymmetries).subspan(1))
    EXPECT_EQ(relation(stretch(1, 96, symmetry)), Relation::Turned);
  EXPECT_EQ(relation(stretch(1, 70, {.transposes = true})), Relation::Cut);
  EXPECT_EQ(relation(stretch(1, 40) + ";B[bb]" + stretch(42, 96)), Relation::Near);
  EXPECT_EQ(relation(stretch(1, 20)), Relation::Unrelated);  // any two games may share an opening
  EXPECT_EQ(relation(stretch(1, 50) + stretch(51, 70, {.transposes = true})), Relation::Unrelated);
}

TEST(CopyRelations, AProblemIsTheSameInAnotherCornerButNotForTheOtherPlayer) {
  const std::string problem = Picture(R"(. . . O X
                                         O O O O X
                                         X X X X X
                                         . . . . .)")
                                  .sgf();
  const std::string turned = Picture(R"(. . . . .
                                        X X X X X
                                        X O O O O
                                        X O . . .)")
                                 .sgf();
  EXPECT_EQ(relate(print_of(turned + "PL[B]"), print_of(problem + "PL[B]")).relation, Relation::Turned);
  EXPECT_EQ(relate(print_of(turned + "PL[W]"), print_of(problem + "PL[B]")).relation, Relation::Unrelated);
}

TEST(CopyRelations, SeeThroughSwappedColours) {
  std::string swapped = stretch(1, 96, {.flips_x = true});
  for (char& c : swapped) c = c == 'B' ? 'W' : c == 'W' ? 'B' : c;
  for (const std::string header : {"PB[a]PW[b]RE[B+R]", "PB[b]PW[a]RE[W+R]"}) {
    const CopyGroup group = group_of_two("EV[Cup]" + header + swapped, "PB[a]PW[b]RE[B+R]" + stretch(1, 96));
    EXPECT_THAT(group.numbers, ElementsAre(1, 0));
    EXPECT_EQ(group.keep_reason, KeepReason::Colors);
    EXPECT_EQ(group.relations[1], Relation::Swapped);
    EXPECT_THAT(group.conflicts, ElementsAre());
  }
}

TEST(CopyRelations, ANameInAnotherScriptMakesNoOtherGame) {
  const auto is_other = [](const std::string& header) {
    return may_be_other_games(print_of("PB[Gu Li]RE[B+R]" + stretch(1, 100)),
                              print_of(header + stretch(1, 100)));
  };
  EXPECT_FALSE(is_other("PB[古力]RE[B+2.5]"));
  EXPECT_TRUE(is_other("PB[Ke Jie]RE[B+2.5]"));
}

TEST(CopyRelations, AMissingOrVaguerValueIsNoConflict) {
  const auto conflicts = [](const std::string& header) {
    return group_of_two(header + stretch(1, 96), "DT[1987-06-05]RE[B+2.5]KM[5.5]" + stretch(1, 96)).conflicts;
  };
  EXPECT_THAT(conflicts("DT[1987]RE[B+]"), ElementsAre());
  EXPECT_THAT(conflicts("DT[1988]RE[B+R]"), ElementsAre(kResult, kDate));
}

TEST(KeptCopy, IsChosenByTheWeightiestReason) {
  const std::string moves = stretch(1, 90);
  const auto expect_kept = [](const std::string& better, const std::string& worse, KeepReason reason) {
    const CopyGroup group = group_of_two(worse, better);
    EXPECT_THAT(group.numbers, ElementsAre(1, 0));
    EXPECT_EQ(group.keep_reason, reason);
  };
  expect_kept(moves + ";B[oa]", stretch(1, 70), KeepReason::Whole);  // on the first stone
  expect_kept(moves, "EV[Cup]" + moves + ";B[oa]", KeepReason::Legal);
  expect_kept("EV[Cup]" + moves, "PC[Lund]KM[6.5]" + moves, KeepReason::Event);
  expect_kept("PC[Lund]" + moves, stretch(1, 92), KeepReason::Headers);
  expect_kept(stretch(1, 92), moves + "C[A comment that is longer than two moves]", KeepReason::Moves);
  EXPECT_EQ(group_of_two(moves, moves).keep_reason, KeepReason::None);
}

TEST(KeptCopy, IsTheMastersHoweverShort) {
  const CopyGroup group = group_of_two(stretch(1, 70), "EV[Cup]" + stretch(1, 90), true);
  EXPECT_EQ(group.keep_reason, KeepReason::Master);
  EXPECT_THAT(group.relations, ElementsAre(Relation::Keep, Relation::Longer));
  EXPECT_THAT(group.extra_headers(1), ElementsAre("EV"));
}

TEST(KeptCopy, DoesNotMakeACommentedOneSurplus) {
  const std::string moves = stretch(1, 90);
  EXPECT_FALSE(group_of_two("EV[Cup]" + moves, moves + "C[The losing move]").is_surplus(1));
  EXPECT_TRUE(
      group_of_two("EV[Cup]" + moves + "C[The losing move]", moves + "C[The losing move]").is_surplus(1));
}

}  // namespace
}  // namespace sgfkit::sgf
