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
  return verdict.record.info.result->winner == scoring.ending.score.winner() ? kOtherMargin : kOtherWinner;
}

void Audit::add(const ScoreVerdict& verdict) {
  const Outcome outcome = classify(verdict);
  ++counts_[outcome];
  if (outcome >= kOtherWinner)
    (outcome == kOtherWinner ? other_winner_ : other_margin_) += "  " + verdict.line();
}

void Audit::merge(const Audit& other) {
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) counts_[outcome] += other.counts_[outcome];
  other_winner_ += other.other_winner_;
  other_margin_ += other.other_margin_;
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
      "surely disagree on the margin"};
  std::string text;
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
    if (counts_[outcome] > 0)
      text += fmt::format("{:>10}  {}\n", with_commas(counts_[outcome]), kLabels[outcome]);
  }
  if (!other_winner_.empty()) text += "Another winner:\n" + other_winner_;
  if (!other_margin_.empty()) text += "Another margin:\n" + other_margin_;
  return text;
}

}  // namespace sgfkit::tools
