// In these pictures x and o are dead, and b and w are territory.
#include <gmock/gmock.h>

#include "sgf/analysis/audit/annotate.h"
#include "sgf/analysis/audit/explain.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/rewrite.h"
#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Picture;
using testing::Records;

CountRuling dead_at(const char* point) { return {CountRuling::Kind::Dead, point}; }
CountRuling alive_at(const char* point) { return {CountRuling::Kind::Alive, point}; }
CountRuling move_at(const char* move) { return {CountRuling::Kind::Add, move}; }
CountRuling no_move_at(const char* point) { return {CountRuling::Kind::LeaveOut, point}; }

std::string territory_marks(const Picture& picture) {
  return point_list("TB", picture.points("bo")) + point_list("TW", picture.points("wx"));
}

Records passed_out(const Picture& picture, const std::string& marks = "",
                   const std::string& header = "RU[Japanese]KM[0.5]") {
  return Records("(;" + header + picture.sgf() + ";B[];W[]" + marks + ')');
}

Records with_count(const Records& records, const ScoreOptions& options, AnnotateOptions how = {true, true}) {
  return Records(apply(records[0], annotate(records[0], score(records[0], options), how)));
}

std::vector<std::string> dead_names(const Records& records, const ScoreOptions& options = {}) {
  std::vector<std::string> names;
  for (const go::Point stone : score(records[0], options).ending.dead)
    names.push_back(go::name(stone, records->info.size));
  return names;
}

void expect_overruled(const Picture& marked, const CountRuling& ruling, const Picture& verdict) {
  const Scoring scoring = score(passed_out(marked, territory_marks(marked))[0], {.rulings = {ruling}});
  EXPECT_EQ(scoring.dead_from, DeadSource::Marks);
  EXPECT_EQ(scoring.ending.dead, verdict.points("xo"));
}

// Black has 14 points and 2 prisoners, and White 22 and 1. The dead stones are B2, B4 and G4.
Picture three_invaders() {
  return Picture(R"(b X b X O w O w O
                    X X X X O O O O O
                    b b b X O w w w w
                    b o b X O w x w w
                    X X X X O w w w w
                    b o b X O w w w w
                    b b b X O w w w w)");
}

// Nobody has passed, and Black has yet to fill the ko on D5.
Records open_ko() {
  return Records("(;RU[Japanese]KM[0.5]PL[B]" +
                 Picture(R"(. . . X O . . . .
                                                           . . . X O . . . .
                                                           . X . X O . O . .
                                                           . . . X O O . . .
                                                           . . X . X O . . .
                                                           . . . X O O . O .
                                                           X X X X O . . . .
                                                           . . . X O O O O O
                                                           o . . X O . . . x)")
                     .sgf() +
                 ')');
}

TEST(Overruling, AStoneThatIsRuledAliveSpoilsTheTerritoryAroundIt) {
  const Records records = passed_out(three_invaders());
  EXPECT_EQ(score(records[0]).ending.score.result(), "W+7.5");
  EXPECT_FALSE(score(records[0]).is_overruled);
  const ScoreOptions options{.rulings = {alive_at("B4")}};
  EXPECT_THAT(dead_names(records, options), ElementsAre("B2", "G4"));
  EXPECT_EQ(score(records[0], options).ending.score.result(), "W+14.5");  // six points and a prisoner
  EXPECT_TRUE(score(records[0], options).is_overruled);
}

TEST(Overruling, EvenAGroupWithTwoEyesCanBeRuledDead) {
  const Picture verdict(R"(. o . o X . X O .
                           o o o o X . X O O
                           X X X X X X X O .
                           . . X . . . X O O)");
  EXPECT_THAT(dead_names(passed_out(verdict)), IsEmpty());
  EXPECT_EQ(score(passed_out(verdict)[0], {.rulings = {dead_at("ba")}}).ending.dead, verdict.points("o"));
}

TEST(Overruling, MarkedStonesThatShareALibertyComeBackTogether) {
  expect_overruled(Picture(R"(o b o b b X O w
                              b b b b b X O w
                              b b b b o X O w
                              X X X X X X O x)"),
                   alive_at("A4"), Picture(R"(O . O . . X O .
                              . . . . . X O .
                              . . . . o X O .
                              X X X X X X O x)"));
}

TEST(Overruling, AnEyeJoinsChainsAndADameDoesNot) {
  expect_overruled(Picture(R"(O w O O X O O w O
                              w O O O . O O O w
                              O O X X X X X O O
                              X X X b X b X X X)"),
                   dead_at("C4"), Picture(R"(o . o o X O O . O
                              . o o o . O O O .
                              o o X X X X X O O
                              X X X . X . X X X)"));
}

TEST(Overruling, TheOtherSideOfARaceRevives) {
  expect_overruled(Picture(R"(w x x O . X b
                              O O x O O X b
                              w O O X X X b
                              w w O X b b b
                              x w O X b b b)"),
                   dead_at("D5"), Picture(R"(. X X o . X .
                              O O X o o X .
                              . O O X X X .
                              . . O X . . .
                              x . O X . . .)"));
}

TEST(Overruling, ChangesTheGivenStonesAndLooksForNoOthers) {
  const Records records = passed_out(three_invaders());
  EXPECT_THAT(dead_names(records, {.dead = DeadSource::None, .rulings = {dead_at("G4")}}), ElementsAre("G4"));
  EXPECT_THAT(
      dead_names(records, {.dead = DeadSource::Given, .given = {"B2", "B4"}, .rulings = {alive_at("B2")}}),
      ElementsAre("B4"));
}

TEST(Overruling, EarlierRulingsStandOnceTheyAreWritten) {
  const Records marked = with_count(passed_out(three_invaders()), {.rulings = {alive_at("B4")}});
  EXPECT_THAT(dead_names(marked), ElementsAre("B2", "G4"));
  EXPECT_THAT(dead_names(marked, {.rulings = {alive_at("G4")}}), ElementsAre("B2"));

  const Records finished = with_count(open_ko(), {.rulings = {alive_at("A1")}});
  EXPECT_THAT(std::string(finished->tree.text), HasSubstr("XF["));
  EXPECT_THAT(dead_names(finished), ElementsAre("J1"));
  EXPECT_THAT(dead_names(finished, {.rulings = {alive_at("J1")}}), IsEmpty());
  EXPECT_THAT(dead_names(finished, {.rulings = {dead_at("A1")}}), ElementsAre("A1", "J1"));
}

TEST(Overruling, AMoveThatIsLeftOutStaysOut) {
  EXPECT_THAT(std::string(with_count(open_ko(), {})->tree.text), HasSubstr("XF[B:de]"));
  const Records written = with_count(open_ko(), {.rulings = {no_move_at("D5")}});
  EXPECT_THAT(std::string(written->tree.text), HasSubstr("XF[ruled]"));
  EXPECT_THAT(score(written[0]).ending.added, IsEmpty());
}

// White's dame on E7 will force Black to connect on C7.
Records cutting_point() {
  return Records("(;RU[Japanese]KM[0.5]PL[W]" +
                 Picture(R"(. . X O O O . . .
                                                           . . X O O O . . .
                                                           . . . X . O . O .
                                                           . . X O O O . . .
                                                           . . X X O . . . .
                                                           X X X X O O O O O
                                                           . . . X O . . . .
                                                           . o . X . O . x .
                                                           . . . X O O . . .)")
                     .sgf() +
                 ')');
}

std::vector<std::string> added_names(const Records& records, const std::vector<CountRuling>& rulings) {
  std::vector<std::string> names;
  for (const go::AddedMove& added : score(records[0], {.rulings = rulings}).ending.added)
    names.push_back(std::string(to_sgf(added.move.color)) + ':' +
                    go::name(added.move.point, records->info.size));
  return names;
}

TEST(Overruling, TurningAStoneLeavesTheAddedMovesElsewhere) {
  const std::vector<std::string> usual = added_names(cutting_point(), {});
  ASSERT_THAT(usual, ::testing::Contains("B:C7"));
  EXPECT_EQ(added_names(cutting_point(), {alive_at("H2")}), usual);
  EXPECT_EQ(added_names(cutting_point(), {alive_at("B2")}), usual);
}

TEST(Overruling, AnAddedMoveCostsAPointUnlessItIsTheOneThatWasNeeded) {
  const auto lead = [](const std::vector<CountRuling>& rulings) {
    return score(cutting_point()[0], {.rulings = rulings}).ending.score.margin();
  };
  EXPECT_EQ(lead({move_at("B:A9")}), lead({}) - go::Amount(1));
  EXPECT_EQ(lead({move_at("W:J9")}), lead({}) + go::Amount(1));
  EXPECT_EQ(lead({move_at("B:C7")}), lead({}));
  EXPECT_EQ(added_names(cutting_point(), {move_at("b:ac")}).front(), "B:A7");
  EXPECT_EQ(score(cutting_point()[0], {.rulings = {move_at("B:D7")}}).reason, Scoring::Reason::CannotAdd);
}

TEST(Overruling, NoStoneIsAddedInTheOpponentsTerritory) {
  EXPECT_EQ(score(cutting_point()[0], {.rulings = {move_at("B:J9")}}).reason, Scoring::Reason::AddedIsDead);
}

TEST(Overruling, ADrawThatIsWrittenIntoAFoxRecordIsCountedAgain) {
  const Picture picture("b X O w\nb X O w");
  const Records written =
      with_count(passed_out(picture, "", "AP[foxwq]RU[Chinese]KM[0]"), {.dead = DeadSource::None});
  EXPECT_EQ(score(written[0], {}).agrees, true);
}

TEST(Overruling, AStoneThatIsRuledAliveIsNotCaptured) {
  const Records taken = with_count(open_ko(), {.rulings = {move_at("W:D5")}});
  EXPECT_THAT(dead_names(taken), ::testing::Contains("E5"));
  const std::string marks(taken->tree.text.substr(taken->tree.text.find("TW")));
  EXPECT_THAT(marks.substr(0, marks.find('X')), ::testing::Not(::testing::HasSubstr("ee")));

  EXPECT_THAT(dead_names(taken, {.rulings = {alive_at("E5")}}), ::testing::Not(::testing::Contains("E5")));
}

// As version 1 wrote a ruling that the stone on A1 lives.
TEST(Annotating, ReadsTheCountsOfEarlierVersions) {
  const Records old(
      "(;RU[Japanese]KM[0.5]PL[B]SZ[9]AB[ag][bc][bg][ce][cg][da:dd][df:di][ee][ii]AW[ai][ea:ed][ef:ei][fd:ff]"
      "[fh][gc]"
      "[gh][hf][hh][ih]XO[RE:]RE[W+12.5]TB[aa][ab][ac][ad][ae][af][ba][bb][bd][be][bf][ca][cb][cc][cd][cf]TW["
      "fa][fb]"
      "[fc][fg][fi][ga][gb][gd][ge][gf][gg][gi][ha][hb][hc][hd][he][hg][hi][ia][ib][ic][id][ie][if][ig][ii]"
      "XF[B:de][W:bi][B:ci][W:bh][B:ch])");
  EXPECT_EQ(score(old[0]).agrees, true);
  EXPECT_FALSE(score(old[0]).ending.sure);
  EXPECT_THAT(added_names(old, {}), ElementsAre("B:D5", "W:B1", "B:C1", "W:B2", "B:C2"));
}

TEST(Annotating, SaysWhatItCannotReadBack) {
  for (const char* entry : {"B:da", "B:zz", "maybe"}) {
    const Scoring scoring = score(passed_out(three_invaders(), std::string("TB[aa]XF[") + entry + ']')[0]);
    EXPECT_EQ(std::pair(scoring.reason, scoring.subject),
              std::pair(Scoring::Reason::BadCount, std::string(entry)));
  }
}

TEST(Annotating, WritesNoResultBesideMarksThatGiveAnother) {
  const Records marked = passed_out(three_invaders(), territory_marks(three_invaders()));
  EXPECT_EQ(with_count(marked, {.rulings = {alive_at("B4")}}, {.unsure = true})->tree.text,
            marked->tree.text);
}

TEST(Overruling, NamesThePointThatItCannotRuleOn) {
  const auto refusal = [](const std::vector<CountRuling>& rulings) {
    const Scoring scoring = score(passed_out(three_invaders())[0], {.rulings = rulings});
    EXPECT_EQ(scoring.status, Scoring::Status::Error);
    return std::pair(scoring.reason, scoring.subject);
  };
  using ::testing::Pair;
  for (const char* point : {"A1", "T19", "zz", "here"})
    EXPECT_THAT(refusal({dead_at(point)}), Pair(Scoring::Reason::NoStoneToRule, point));
  EXPECT_THAT(refusal({dead_at("D1"), alive_at("A6")}), Pair(Scoring::Reason::RuledBothWays, "A6"));
  EXPECT_THAT(refusal({no_move_at("A1")}), Pair(Scoring::Reason::NotAdded, "A1"));
}

TEST(Annotating, WritesTheResultAndTheTerritoryOnce) {
  const Records written = with_count(passed_out(three_invaders()), {});
  EXPECT_EQ(written->header.text(Field::Result), "W+7.5");
  EXPECT_THAT(std::string(written->tree.text), HasSubstr(";W[]" + territory_marks(three_invaders())));
  EXPECT_EQ(with_count(written, {})->tree.text, written->tree.text);
}

TEST(Annotating, NeedsLeaveToReplaceAResultOrToGuess) {
  const ScoreOptions given{.dead = DeadSource::Given, .given = {"B2", "B4", "G4"}};
  const Records other = passed_out(three_invaders(), "", "RU[Japanese]KM[0.5]RE[B+3]");
  EXPECT_EQ(with_count(other, given, {.unsure = true})->tree.text, other->tree.text);
  EXPECT_THAT(std::string(with_count(other, given, {.replace = true})->tree.text),
              ::testing::AllOf(HasSubstr("RE[W+7.5]"), HasSubstr("XO[RE:B+3]")));

  const Records no_komi = passed_out(three_invaders(), "", "RU[Japanese]");
  EXPECT_EQ(with_count(no_komi, given, {.replace = true})->tree.text, no_komi->tree.text);
  EXPECT_EQ(with_count(no_komi, given, {.unsure = true})->header.text(Field::Result), "W+7");
}

TEST(Explaining, FindsTheOneChangeThatGivesTheRecordedResult) {
  // By territory it is 12 to 6, and by area 20 to 15.
  const Picture picture(R"(b X b X O w O
                           X X X X O w O
                           b b b X O O O
                           b o b X O w w
                           b b b X O w w)");
  const auto why = [&](const std::string& header) {
    const Records records = passed_out(picture, "", "RU[Japanese]" + header);
    return explain(records[0], score(records[0]));
  };
  const auto is = [](Explanation::Kind kind) { return ::testing::Field(&Explanation::kind, kind); };
  using Kind = Explanation::Kind;
  EXPECT_THAT(why("KM[2]RE[B+4]"), IsEmpty());
  EXPECT_THAT(why("KM[2]RE[B+30]"), IsEmpty());
  EXPECT_THAT(why("KM[2]RE[W+4]"), ElementsAre(is(Kind::Swapped)));
  EXPECT_THAT(why("KM[2]RE[B+2]"), ElementsAre(is(Kind::Stones)));
  EXPECT_THAT(why("KM[2]RE[B+3]"), ElementsAre(is(Kind::Counting)));
  const std::vector<Explanation> komi = why("KM[2]RE[W+0.5]");
  ASSERT_THAT(komi, ElementsAre(is(Kind::Komi)));
  EXPECT_EQ(komi[0].amount.to_string(), "6.5");
  const std::vector<Explanation> overlooked = why("KM[2]RE[W+6]");  // Black has only the two eyes
  ASSERT_THAT(overlooked, ElementsAre(is(Kind::Overlooked)));
  EXPECT_EQ(overlooked[0].stone, picture.point('o'));
}

}  // namespace
}  // namespace sgfkit::sgf
