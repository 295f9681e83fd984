#include "sgf/analysis/audit/verdict.h"

#include <algorithm>

namespace sgfkit::sgf {

ScoreVerdict::ScoreVerdict(const Record& record, const ScoreOptions& options)
    : game(record),
      info(record.info),
      scoring(score(record, options)),
      explanations(explain(record, scoring)),
      rare_explanations(explain_by_rare_rules(record, scoring)),
      implied_komi(sgf::implied_komi(record, scoring)) {}

std::vector<Explanation> ScoreVerdict::likely_explanations() const {
  std::vector<Explanation> likely = explanations;
  std::erase_if(likely, [&](const Explanation& each) { return !each.beats(scoring); });
  return likely;
}

bool ScoreVerdict::may_be_right_as_recorded() const {
  if (info.result && (scoring.status == Scoring::Status::Unfinished || scoring.is_beside_result)) return true;
  if (scoring.ending.sure && scoring.agrees == false && !scoring.surely_disagrees()) return true;
  if (!info.komi && implied_komi) return *implied_komi != go::Amount() && is_usual_komi(*implied_komi);
  return !rare_explanations.empty() || std::ranges::any_of(explanations, [](const Explanation& each) {
    return each.kind != Explanation::Kind::Swapped && each.kind != Explanation::Kind::Overlooked;
  });
}

}  // namespace sgfkit::sgf
