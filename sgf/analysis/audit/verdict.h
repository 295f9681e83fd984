// All that is known about one game's count, for after its record is gone.
#pragma once

#include <memory>

#include "sgf/analysis/audit/explain.h"
#include "sgf/analysis/audit/resignation.h"
#include "sgf/analysis/common/game_name.h"

namespace sgfkit::sgf {

/// What an outside engine makes of a last position.
struct EngineOpinion {
  std::optional<Result> result{};
  std::vector<go::Point> dead{};
  std::string failure{};  ///< Why there is no result.
};

struct ScoreVerdict {
  ScoreVerdict() = default;
  ScoreVerdict(const Record& record, const ScoreOptions& options);

  /// Whether the recorded margin is the count's under another komi or other rules, so that the header may be
  /// at fault, or is one that even a sure count may miss, or the count is only an estimate, or the game ended
  /// without one.
  bool may_be_right_as_recorded() const;

  /// Those of `explanations` that are likelier than a mistake in the count.
  std::vector<Explanation> likely_explanations() const;

  /// Whether an audit lists the game.
  bool is_disputed() const { return scoring.surely_disagrees() || disputes_resignation(); }
  bool disputes_resignation() const { return resignation && resignation->is_disputed; }

  GameName game;
  bool can_be_replaced = false;         ///< Its file can be changed in place.
  bool is_counted_as_recorded = false;  ///< No option or ruling has changed its terms or its dead stones.
  int moves = 0;
  go::PerColor<std::string> players;
  std::string event;
  Info info;
  Scoring scoring;
  std::optional<ResignationCheck> resignation;
  std::vector<Explanation> explanations;
  std::vector<Explanation> rare_explanations;
  std::optional<go::Amount> implied_komi;
  std::optional<EngineOpinion> opinion;
  std::shared_ptr<const go::Board> board;  ///< The last position, if the game is disputed.
  go::Point last_move = go::kPass;         ///< Likewise.
};

}  // namespace sgfkit::sgf
