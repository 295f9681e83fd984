#include <gmock/gmock.h>

#include "sgf/analysis/editing/difference.h"
#include "sgf/analysis/editing/editor.h"
#include "sgf/analysis/editing/editor_steps.h"
#include "sgf/analysis/editing/suggestions.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/rewrite.h"
#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using testing::Picture;
using testing::Records;

Edited after_edit(std::string_view text, const EditOptions& options) {
  return edit(Records(text)[0], options, {});
}

MainLine main_line_of(const std::string& moves) { return MainLine(Records("(;SZ[9]" + moves + ')')[0]); }

TEST(Editing, KeepsNoTraceOfAnOldValue) {
  const Edited edited = after_edit("(;PB[Old]PW[b]GC[x]XO[PB:Older][RE:Jigo];B[aa])",
                                   {.properties = {{"PB", "First"}, {"PB", "New"}, {"GC"}}});
  EXPECT_EQ(edited.bytes, "(;PB[New]PW[b]XO[RE:Jigo];B[aa])");
  EXPECT_THAT(edited.changes,
              ::testing::IsSupersetOf({FieldsAre("PB", "Old", "New"), FieldsAre("GC", "x", "")}));
}

TEST(Editing, NumbersTheMovesAsTheyWere) {
  using Kind = MoveChange::Kind;
  EXPECT_EQ(after_edit("(;SZ[9];B[aa];W[bb];B[cc];W[dd])",
                       {.moves = {{Kind::Remove, 1}, {Kind::Replace, 3, "E5"}, {Kind::Insert, 5, "pass"}}})
                .bytes,
            R"((;SZ[9]XO[move:1:B[aa\]][move:3:B[cc\]][move:5:];W[bb];B[ee];W[dd];B[]))");
}

TEST(Editing, RefusesAllOfAChangeThatMakesTheRecordWorse) {
  const auto refusal = [](int number, const char* point, const char* komi) {
    const std::string text = "(;SZ[9]KM[7];B[aa];W[bb])";
    const Edited edited = after_edit(
        text, {.properties = {{"KM", komi}}, .moves = {{MoveChange::Kind::Replace, number, point}}});
    EXPECT_EQ(edited.bytes, text);
    EXPECT_THAT(edited.changes, IsEmpty());
    return edited.refusal;
  };
  EXPECT_EQ(refusal(3, "E5", "6.5"), Edited::Refusal::NoSuchMove);
  EXPECT_EQ(refusal(2, "K10", "6.5"), Edited::Refusal::NoSuchPoint);
  EXPECT_EQ(refusal(2, "A9", "6.5"), Edited::Refusal::MoreErrors);
  EXPECT_EQ(refusal(2, "E5", "plenty"), Edited::Refusal::BadValue);
}

TEST(Turning, PutsTheFirstMoveWhereBooksHaveIt) {
  const Picture played(R"(. . . . . . .
                          . . . . . . .
                          . . . . . . .
                          . . . . . . .
                          . . . . . 2 .
                          . . 1 . . . .
                          . . . . . . .)");
  const Picture book(R"(. . . . . . .
                        . . . . . . .
                        . . . . . 1 .
                        . . . . . . .
                        . . . . . . .
                        . . . . 2 . .
                        . . . . . . .)");
  const auto moves = [](const Picture& picture) {
    return ";B[" + to_sgf(picture.point('1')) + "];W[" + to_sgf(picture.point('2')) + "])";
  };
  EXPECT_EQ(after_edit("(;SZ[7]" + moves(played), {.turns = true}).bytes,
            "(;SZ[7]XO[turned:t]" + moves(book));
  EXPECT_THAT(after_edit("(;SZ[7]" + moves(book), {.turns = true}).changes, IsEmpty());
}

TEST(Turning, LeavesHandicapStonesWhereTheyAre) {
  EXPECT_EQ(after_edit("(;HA[3]AB[pd][dp][pp];W[cf])", {.turns = true}).bytes,
            "(;HA[3]AB[dp][pd][pp]XO[turned:t];W[fc])");
}

TEST(Turning, ReachesMarksAndVariationsButNoText) {
  const Records records("(;SZ[9]AB[aa:bc]C[aa](;W[ce]LB[ab:ab]AR[aa:bc])(;W[]TR[ai]))");
  EXPECT_EQ(apply(records[0], turn_points(records[0], {.flips_x = true})),
            "(;SZ[9]AB[ha:ic]C[aa](;W[ge]LB[ib:ab]AR[ia:hc])(;W[]TR[ii]))");
}

TEST(Substituting, SeesThroughEscapesAndWrappedLines) {
  EXPECT_EQ(substitute("Go\nSeigen, Go Sei\\\ngen\nwon", "Go Seigen", "Wu", false), "Wu, Wu\nwon");
  EXPECT_EQ(substitute(R"(a [1d\] b\:)", "[1d]", "[2d]", false), R"(a [2d\] b\:)");
  EXPECT_EQ(substitute("pd:A", "A", "1:2", true), R"(pd:1\:2)");
  EXPECT_EQ(after_edit("(;PB[Ann]C[Ann];B[aa]C[Ann!])", {.substitutions = {{"C", "Ann", "Black"}}}).bytes,
            "(;PB[Ann]C[Black];B[aa]C[Black!])");
}

TEST(Forgetting, DropsWhatQuotesARemovedValue) {
  const Records records("(;XO[PB:A.][GN:Ann v Bo][text:secret][cut:C[secret][turned:x][RE:Jigo])");
  const auto left = [&](const RemovedValues& removed) {
    return apply(records[0], forget(records[0], removed));
  };
  EXPECT_EQ(left({.names = {"PB"}, .players = {"Ann"}}),
            "(;XO[text:secret][cut:C[secret][turned:x][RE:Jigo])");
  EXPECT_EQ(left({.texts = {"secret"}}), "(;XO[PB:A.][GN:Ann v Bo][cut:][turned:x][RE:Jigo])");
  EXPECT_EQ(left({.all = true}), "(;)");
}

TEST(Naming, MakesFoldersOnlyOfTheTemplatesOwnSlashes) {
  const Records records("(;DT[1846-09-11]PB[Yasuda Shusaku]BR[4d]PW[../a:b]RE[B+2]PC[..])", {},
                        "old/ear.sgf");
  EXPECT_EQ(fill_template("{year}/{black}-{black_rank}-{result}.sgf", records[0]),
            "1846/Yasuda_Shusaku-4d-B+2");
  EXPECT_EQ(fill_template("{name}{game}-{event}-{white}", records[0]), "ear1-unknown-.._a_b");
  EXPECT_EQ(fill_template("{PC}/{date}", records[0]), "_._/1846-09-11");
  EXPECT_EQ(find_unknown_field("{date}/{PC}"), "");
  EXPECT_EQ(find_unknown_field("{date}-{colour}-{other}"), "{colour}");
  EXPECT_EQ(find_unknown_field("{date"), "{date");
}

TEST(Differences, AreInTheFirstRecordsOrientationAndColours) {
  const LineDifference difference(main_line_of(";B[gc];W[cf];B[fg];W[dc]"),
                                  main_line_of(";W[cc];B[gf];W[dh];B[fc]"));
  EXPECT_EQ(difference.symmetry, go::Symmetry{.flips_x = true});
  EXPECT_TRUE(difference.swaps_colors);
  EXPECT_EQ(difference.shared, 3);
  EXPECT_THAT(difference.moves,
              ElementsAre(FieldsAre(3, go::Color::Black, go::Point(5, 6), go::Point(5, 7), 0)));
  EXPECT_TRUE(LineDifference(main_line_of(""), MainLine(Records("(;SZ[13])")[0])).has_other_size);
}

TEST(Differences, MakeTheFirstLineIntoTheSecond) {
  const MainLine shorter = main_line_of(";B[gc];W[cf];B[fg];W[dc]");
  const MainLine longer = main_line_of(";B[gc];W[cf];B[ab];W[ba];B[fg];W[dc];B[]");
  EXPECT_EQ(LineDifference(shorter, longer).changes().size(), 3);
  EXPECT_EQ(changed_moves(shorter.moves, LineDifference(shorter, longer).changes()), longer.moves);
  EXPECT_EQ(changed_moves(longer.moves, LineDifference(longer, shorter).changes()), shorter.moves);
}

TEST(Differences, OfHeadersLeaveOutTheForm) {
  EXPECT_THAT(compare_headers(GameSnapshot(Records("(;FF[3]KM[6.5]RE[B+R]PB[a]EV[Cup])")[0]),
                              GameSnapshot(Records("(;FF[4]KM[6.50]RE[B+Resign]PB[b])")[0])),
              ::testing::UnorderedElementsAre(FieldsAre("PB", "a", "b"), FieldsAre("EV", "Cup", "")));
}

TEST(Suggesting, AKoThatIsTakenBackAtOnceLacksAThreatOrEndedTheGame) {
  const std::string ko = Picture(R"(. X O . .
                                    X O . O .
                                    . X O . .
                                    . . . . .)")
                             .sgf() +
                         ";B[cb];W[bb]";
  const std::vector<MoveChange> two_passes(2, {MoveChange::Kind::Insert, 2});
  EXPECT_THAT(suggest_corrections(Records("(;" + ko + ";B[ed])")[0]),
              ::testing::Contains(FieldsAre(Suggestion::Kind::LeftOut, two_passes, ::testing::_)));
  EXPECT_TRUE(ends_with_its_fault(Records("(;RE[Void]" + ko + ')')[0]));
  EXPECT_FALSE(ends_with_its_fault(Records("(;RE[B+R]" + ko + ')')[0]));
  EXPECT_THAT(suggest_corrections(Records("(;RE[Void]" + ko + ')')[0]), IsEmpty());
}

TEST(Suggesting, PrefersARepeatedMoveOrASoundCopyToAGuess) {
  EXPECT_THAT(suggest_corrections(Records("(;SZ[9];B[gc];W[cf];W[cf];B[fg])")[0]).at(0),
              FieldsAre(Suggestion::Kind::Twice, ElementsAre(MoveChange{MoveChange::Kind::Remove, 3}),
                        ::testing::Gt(0.5)));
  const std::array copies{main_line_of(";B[gc];W[cf];B[fg];W[hh];B[dc]")};
  EXPECT_THAT(suggest_corrections(Records("(;SZ[9];B[gc];W[cf];B[fg];W[gc];B[dc])")[0], copies).at(0),
              FieldsAre(Suggestion::Kind::Copy, ElementsAre(MoveChange{MoveChange::Kind::Replace, 4, {7, 7}}),
                        ::testing::Gt(0.5)));
}

}  // namespace
}  // namespace sgfkit::sgf
