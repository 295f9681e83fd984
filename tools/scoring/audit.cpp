#include "tools/scoring/audit.h"

#include <fmt/core.h>

#include "tools/output/text.h"

namespace sgfkit::tools {

Audit::Outcome Audit::classify(const ScoreVerdict& verdict) {
  const Scoring& scoring = verdict.scoring;
  if (!scoring.has_count()) return scoring.status == Scoring::Status::Skipped ? kSkipped : kError;
  if (scoring.agrees == true) return kAgrees;
  if (!scoring.ending.sure) return scoring.ending.finished ? kUnsure : kUnfinished;
  if (!scoring.agrees) return kUnrecorded;
  const sgf::Result& recorded = *verdict.record.info.result;
  if (recorded.winner != scoring.ending.score.winner()) return kOtherWinner;
  const go::Amount difference = recorded.margin().value_or(go::Amount()) - scoring.ending.score.margin();
  return difference.abs() == go::Amount(1) && !scoring.ending.added.empty() ? kOnePoint : kOtherMargin;
}

void Audit::add(const ScoreVerdict& verdict) {
  const Outcome outcome = classify(verdict);
  ++counts_[outcome];
  if (outcome >= kOtherWinner) lists_[outcome] += "  " + verdict.line();
}

void Audit::merge(const Audit& other) {
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
    counts_[outcome] += other.counts_[outcome];
    lists_[outcome] += other.lists_[outcome];
  }
}

std::string Audit::describe() const {
  constexpr std::array<std::string_view, kOutcomes> kLabels{
      "agree with the record",
      "are sure, with no count on record",
      "are unsure",
      "are unfinished",
      "were skipped: resigned, lost on time, forfeited or void",
      "could not be counted",
      "surely disagree on the winner",
      "surely disagree on the margin",
      "disagree by one point, in a count that added moves"};
  std::string text;
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
    if (counts_[outcome] > 0)
      text += fmt::format("{:>10}  {}\n", with_commas(counts_[outcome]), kLabels[outcome]);
  }
  const auto list = [&](Outcome outcome, const std::string& heading) {
    if (!lists_[outcome].empty()) text += heading + ":\n" + lists_[outcome];
  };
  list(kOtherWinner, "Another winner");
  list(kOtherMargin, "Another margin");
  list(kOnePoint, "One point apart, which may well lie in the added moves");
  return text;
}

}  // namespace sgfkit::tools
