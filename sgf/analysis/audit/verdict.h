// All that is known about one game's count, for after its record is gone.
#pragma once

#include "sgf/analysis/audit/explain.h"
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

  GameName game;
  Info info;
  Scoring scoring;
  std::vector<Explanation> explanations;
  std::vector<Explanation> rare_explanations;
  std::optional<go::Amount> implied_komi;
  std::optional<EngineOpinion> opinion;
};

}  // namespace sgfkit::sgf
