#include "tools/scoring/audit.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>

#include "tools/output/text.h"

namespace sgfkit::tools {

namespace {

constexpr std::size_t kFewestToShareACause = 5;

}  // namespace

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
  if (outcome == kAgrees || outcome >= kOtherWinner) add_to_kind(verdict, outcome == kAgrees);
}

void Audit::add_to_kind(const ScoreVerdict& verdict, bool agrees) {
  const sgf::Info& info = verdict.record.info;
  Kind& kind =
      kinds_[fmt::format("{} games with komi {} under {} rules", info.handicap > 0 ? "handicap" : "even",
                         verdict.record.terms().komi.to_string(), go::to_string(info.rules))];
  kind.agreements += agrees ? 1 : 0;
  const std::optional<go::Amount> komi = implied_komi(verdict.record, verdict.scoring);
  if (agrees || !komi) return;

  // One game is no ground for an unusual komi; many are.
  std::set<std::pair<std::string, std::string>> fits{
      {"komi " + komi->to_string(), "--komi " + komi->to_string()}};
  for (const Explanation& each : verdict.explanations) {
    if (each.code == "swapped") fits.emplace("swapped colours", "");
    if (each.code == "stones") fits.emplace("margins in stones of two points", "");
    if (each.code != "komi" && !each.option.empty()) fits.emplace("other rules", each.option);
  }
  for (const Explanation& each : explain_by_rare_rules(verdict.record, verdict.scoring))
    fits.emplace("other rules", each.option);
  for (const auto& fit : fits) ++kind.fits[fit];
}

// A cause is named if it explains a good part of all disagreements, and more games of its kind than it would
// spoil.
std::string Audit::describe_shared_causes() const {
  const std::size_t all = counts_[kOtherWinner] + counts_[kOtherMargin] + counts_[kOnePoint];
  std::vector<std::pair<std::size_t, std::string>> causes;
  for (const auto& [games, kind] : kinds_) {
    const auto best = std::ranges::max_element(kind.fits, {}, [](const auto& each) {
      return std::pair(each.second, each.first.first == "other rules");
    });
    if (best == kind.fits.end() || best->second < std::max(kFewestToShareACause, all / 10) ||
        best->second <= kind.agreements)
      continue;
    const auto& [cause, option] = best->first;
    causes.emplace_back(
        best->second,
        fmt::format("{} of {} disagreements fit {}, in {}{}\n", with_commas(best->second), with_commas(all),
                    cause, games, option.empty() ? "" : "; " + option + " counts them that way"));
  }
  std::ranges::stable_sort(causes, std::greater(), &std::pair<std::size_t, std::string>::first);
  std::string text;
  for (const auto& [count, line] : causes) text += line;
  return text;
}

void Audit::merge(const Audit& other) {
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
    counts_[outcome] += other.counts_[outcome];
    lists_[outcome] += other.lists_[outcome];
  }
  for (const auto& [games, kind] : other.kinds_) {
    kinds_[games].agreements += kind.agreements;
    for (const auto& [fit, count] : kind.fits) kinds_[games].fits[fit] += count;
  }
}

std::string Audit::describe() const {
  constexpr std::array<std::string_view, kOutcomes> kLabels{
      "agree with the record",
      "are sure, with no count on record",
      "are unsure",
      "are unfinished",
      "were skipped: resigned, lost on time, or otherwise ended without a count",
      "could not be counted",
      "surely disagree on the winner",
      "surely disagree on the margin",
      "disagree by one point, in a count that added moves"};
  std::string text = describe_shared_causes();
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
