#include "sgf/analysis/audit/audit.h"

#include <algorithm>
#include <set>

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kFewestToShareACause = 5;

}  // namespace

Audit::Outcome Audit::classify(const ScoreVerdict& verdict) {
  const Scoring& scoring = verdict.scoring;
  if (!scoring.has_count()) return scoring.status == Scoring::Status::Skipped ? kSkipped : kError;
  if (scoring.agrees == true) return kAgrees;
  if (!scoring.ending.sure) return scoring.ending.finished ? kUnsure : kUnfinished;
  if (!scoring.agrees) return kUnrecorded;
  if (!scoring.surely_disagrees()) return kNearMiss;
  return verdict.info.result->winner != scoring.ending.score.winner() ? kOtherWinner : kOtherMargin;
}

void Audit::add(const ScoreVerdict& verdict) {
  const Outcome outcome = classify(verdict);
  ++counts_[outcome];
  if (outcome >= kOtherWinner) games_[outcome].push_back(verdict);
  if (outcome == kAgrees || outcome >= kNearMiss) add_evidence(verdict, outcome == kAgrees);
}

void Audit::add_evidence(const ScoreVerdict& verdict, bool agrees) {
  const Info& info = verdict.info;
  Evidence& evidence =
      evidence_[{info.handicap > 0, info.komi.value_or(go::Amount()), go::to_string(info.rules)}];
  evidence.agreements += agrees ? 1 : 0;
  if (agrees || !verdict.implied_komi) return;

  // One game is no ground for an unusual komi or for rare rules; many are.
  std::set<Cause> fits{{Cause::Kind::Komi, *verdict.implied_komi}};
  for (const std::vector<Explanation>* explanations : {&verdict.explanations, &verdict.rare_explanations}) {
    for (const Explanation& each : *explanations) {
      if (each.kind == Explanation::Kind::Swapped) fits.insert({Cause::Kind::Swapped});
      if (each.kind == Explanation::Kind::Stones) fits.insert({Cause::Kind::Stones});
      if (each.rules) fits.insert({.kind = Cause::Kind::Rules, .rules = go::to_string(*each.rules)});
    }
  }
  for (const Cause& cause : fits) ++evidence.fits[cause];
}

void Audit::merge(const Audit& other) {
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
    counts_[outcome] += other.counts_[outcome];
    games_[outcome].insert(games_[outcome].end(), other.games_[outcome].begin(), other.games_[outcome].end());
  }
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
