#include "sgf/analysis/audit/verdict.h"

#include <algorithm>

namespace sgfkit::sgf {

ScoreVerdict::ScoreVerdict(const Record& record, const ScoreOptions& options)
    : game(record),
      can_be_replaced(record.frame.source->is_plain_file && !record.is_imported),
      is_counted_as_recorded(!record.komi_is_replaced && !record.rules_are_replaced && !options.prisoners &&
                             options.rulings.empty() &&
                             options.dead.value_or(DeadSource::Auto) < DeadSource::None),
      moves(record.moves),
      players{std::string(record.player(go::Color::Black)), std::string(record.player(go::Color::White))},
      event(record.header.text(Field::Event)),
      info(record.info),
      scoring(score(record, options)),
      resignation(check_resignation(record)),
      explanations(explain(record, scoring)),
      rare_explanations(explain_by_rare_rules(record, scoring)),
      implied_komi(sgf::implied_komi(record, scoring)) {
  if (!is_disputed()) return;
  board = std::make_shared<go::Board>(record.game.board());
  if (record.game.steps() > 0) last_move = record.game.move(record.game.steps() - 1).point;
}

std::vector<Explanation> ScoreVerdict::likely_explanations() const {
  if (disputes_resignation()) return {{Explanation::Kind::Swapped}};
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
