#include <gmock/gmock.h>

#include "sgf/analysis/audit/audit.h"
#include "sgf/analysis/audit/faults.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using testing::Records;

// Black has 10 points, and White 5.
ScoreVerdict count(const std::string& header, const ScoreOptions& options = {.dead = DeadSource::None}) {
  return {Records("(;SZ[5]RU[Japanese]" + header + "AB[ca:ce]AW[da:de];B[];W[])")[0], options};
}

TEST(Scorer, SaysWhyThereIsNoCount) {
  EXPECT_EQ(count("KM[0.5]RE[W+R]").scoring.reason, Scoring::Reason::Resigned);
  EXPECT_EQ(count("KM[0.5]", {.dead = DeadSource::Marks}).scoring.reason, Scoring::Reason::NoMarks);
  const Scoring scoring = count("KM[0.5]", {.dead = DeadSource::Given, .given = {"aa"}}).scoring;
  EXPECT_EQ(scoring.reason, Scoring::Reason::NoStone);
  EXPECT_EQ(scoring.subject, "aa");
}

TEST(Scorer, IsNotSureWithoutKomi) {
  const Scoring scoring = count("").scoring;
  EXPECT_EQ(scoring.ending.score.result(), "B+5");
  EXPECT_EQ(scoring.reason, Scoring::Reason::MissingKomi);
  EXPECT_FALSE(scoring.ending.sure);
}

TEST(Audit, SortsTheVerdictsAcrossParts) {
  Audit audit;
  Audit part;
  audit.add(count("KM[0.5]RE[B+4.5]"));
  audit.add(count("KM[0.5]RE[W+4.5]"));
  part.add(count("KM[0.5]RE[B+3.5]"));
  part.add(count("KM[0.5]RE[B+T]"));
  audit.merge(part);
  for (const Audit::Outcome outcome :
       {Audit::kAgrees, Audit::kOtherWinner, Audit::kOtherMargin, Audit::kSkipped})
    EXPECT_EQ(audit.count(outcome), 1) << outcome;
  EXPECT_EQ(audit.disputes().at(0).explanation.value().kind, Explanation::Kind::Swapped);
  EXPECT_TRUE(audit.has_faults());
}

TEST(Audit, NeitherListsNorExplainsWhatACountMayMiss) {
  ScoreVerdict verdict = count("KM[4.5]RE[W+0.5]");
  ASSERT_EQ(verdict.likely_explanations().at(0).kind, Explanation::Kind::Swapped);
  verdict.scoring.odds_of_record = 0.02;
  verdict.scoring.has_other_winner = false;
  EXPECT_TRUE(verdict.likely_explanations().empty());
  EXPECT_TRUE(verdict.may_be_right_as_recorded());
  Audit audit;
  audit.add(verdict);
  EXPECT_EQ(audit.count(Audit::kNearMiss), 1);
  EXPECT_FALSE(audit.has_faults());
}

TEST(FaultPolicy, IgnoresAndPromotesCodes) {
  const std::vector<Diagnostic> found = Records("(;SZ[9];B[aa];B[bb];W[cc])")->findings.diagnostics();
  ASSERT_EQ(found.size(), 1);
  FaultCounts counts;
  counts.add(FaultPolicy{.ignored = {found[0].code}}.apply(found));
  counts.add(FaultPolicy{.promoted = {found[0].code}}.apply(found));
  counts.add(FaultPolicy().apply(found));
  for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error})
    EXPECT_EQ(counts.games(severity), 1);
}

}  // namespace
}  // namespace sgfkit::sgf
