#include "sgf/analysis/audit/audit.h"

#include <algorithm>

#include "sgf/record/rule_names.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kFewestToShareACause = 5;

// A difference that a usual fault explains is so much the likelier to be one.
constexpr double kOddsIfExplained = 0.1;
constexpr double kLeastOdds = 0.0005;
constexpr go::Amount kFarOff(10);

// That the record is sound and looks so all the same.
double odds_of_false_alarm(const Dispute& dispute) {
  const ScoreVerdict& verdict = *dispute.verdict;
  if (verdict.resignation && verdict.resignation->is_disputed) return verdict.resignation->odds_of_record;
  if (dispute.is_far_off()) return 1;
  const Scoring& scoring = verdict.scoring;
  const double odds = dispute.is_on_winner ? 1 - scoring.ending.winner_confidence : scoring.odds_of_record;
  return std::max(odds, kLeastOdds) * (dispute.explanation ? kOddsIfExplained : 1) /
         static_cast<double>(1 + dispute.games);
}

}  // namespace

bool Dispute::is_close() const { return !explanation && verdict->scoring.may_have_missed_record(); }

bool Dispute::is_far_off() const {
  const std::optional<go::Amount> recorded = verdict->info.result.value().margin();
  return !explanation && recorded && verdict->scoring.dead_from == DeadSource::Auto &&
         (*recorded - verdict->scoring.ending.score.margin()).abs() > kFarOff;
}

std::optional<std::pair<std::string, std::string>> Dispute::correction() const {
  if (!verdict->is_counted_as_recorded || is_far_off() || is_close()) return std::nullopt;
  const go::Ending& ending = verdict->scoring.ending;
  if (!explanation || explanation->kind == Explanation::Kind::Stones ||
      explanation->kind == Explanation::Kind::Rounded) {
    const go::Color winner = ending.score.winner();
    const bool has_margin = explanation || ending.sure || winner == go::Color::None;
    return std::pair("RE",
                     has_margin ? ending.score.result() : Result{Result::Kind::Unstated, winner}.to_string());
  }
  if (explanation->rules) return std::pair("RU", rules_value(*explanation->rules));
  if (explanation->kind == Explanation::Kind::Komi) return std::pair("KM", explanation->amount.to_string());
  if (explanation->kind != Explanation::Kind::Swapped) return std::nullopt;
  Result swapped = verdict->info.result.value();
  swapped.winner = opponent(swapped.winner);
  return std::pair("RE", swapped.to_string());
}

Audit::Outcome Audit::classify(const ScoreVerdict& verdict) {
  const Scoring& scoring = verdict.scoring;
  if (scoring.status == Scoring::Status::Error) return kError;
  if (verdict.disputes_resignation()) return kOtherResigner;
  if (!scoring.has_count()) return verdict.resignation ? kResigned : kSkipped;
  if (scoring.stops_early) return kStopsEarly;
  if (scoring.agrees == true) return kAgrees;
  if (scoring.has_other_winner) return kOtherWinner;
  if (!scoring.ending.sure) return scoring.ending.finished ? kUnsure : kUnfinished;
  if (!scoring.agrees) return kUnrecorded;
  return scoring.surely_disagrees() ? kOtherMargin : kNearMiss;
}

void Audit::add(const ScoreVerdict& verdict) {
  const Outcome outcome = classify(verdict);
  ++counts_[outcome];
  events_.add(verdict);
  if (outcome >= kOtherWinner) disputed_.push_back(verdict);
  if (outcome == kAgrees || (outcome >= kNearMiss && outcome != kOtherResigner))
    add_evidence(verdict, outcome == kAgrees);
}

std::vector<Dispute> Audit::disputes() const {
  std::vector<Dispute> all;
  all.reserve(disputed_.size());
  for (const ScoreVerdict& verdict : disputed_)
    all.push_back({events_.explain(verdict), &verdict, classify(verdict) != kOtherMargin});
  std::ranges::stable_sort(
      all, {}, [](const Dispute& each) { return std::pair(!each.is_on_winner, odds_of_false_alarm(each)); });
  return all;
}

void Audit::add_evidence(const ScoreVerdict& verdict, bool agrees) {
  const Info& info = verdict.info;
  Evidence& evidence =
      evidence_[{info.handicap > 0, info.komi.value_or(go::Amount()), go::to_string(info.rules)}];
  evidence.agreements += agrees ? 1 : 0;
  for (const auto& [cause, explanation] : fitting_causes(verdict)) ++evidence.fits[cause];
}

void Audit::merge(const Audit& other) {
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) counts_[outcome] += other.counts_[outcome];
  disputed_.insert(disputed_.end(), other.disputed_.begin(), other.disputed_.end());
  events_.merge(other.events_);
  for (const auto& [terms, evidence] : other.evidence_) {
    evidence_[terms].agreements += evidence.agreements;
    for (const auto& [cause, count] : evidence.fits) evidence_[terms].fits[cause] += count;
  }
}

std::vector<SharedCause> Audit::shared_causes() const {
  std::vector<SharedCause> causes;
  for (const auto& [terms, evidence] : evidence_) {
    const auto best = std::ranges::max_element(evidence.fits, {}, [](const auto& fit) {
      return std::pair(fit.second, fit.first.kind == Cause::Kind::Rules);
    });
    if (best != evidence.fits.end() && best->second >= std::max(kFewestToShareACause, disagreements() / 10) &&
        best->second > evidence.agreements)
      causes.push_back({terms, best->first, best->second});
  }
  std::ranges::stable_sort(causes, std::greater(), &SharedCause::games);
  return causes;
}

}  // namespace sgfkit::sgf
