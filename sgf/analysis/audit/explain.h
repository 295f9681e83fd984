// What single change would make a count agree with the record.
#pragma once

#include "sgf/analysis/audit/scorer.h"

namespace sgfkit::sgf {

struct Explanation {
  enum class Kind : std::uint8_t {
    Swapped,
    Stones,
    Compensation,
    Counting,
    Komi,
    Overlooked,
    Rules,
    Rounded
  };

  Kind kind{};
  go::Amount amount{};                 ///< The other komi, or the other compensation.
  std::optional<go::RuleSet> rules{};  ///< Those that would count the game as recorded.
  go::Point stone{};                   ///< One that was overlooked.

  /// Whether records have this fault more often than the count would miss by so much.
  bool beats(const Scoring& scoring) const;
};

/// The likeliest first. Empty unless a finished count disagrees with a recorded margin.
std::vector<Explanation> explain(const Record& record, const Scoring& scoring);

/// Those that one game cannot support, since they fit by chance more often than they are true.
std::vector<Explanation> explain_by_rare_rules(const Record& record, const Scoring& scoring);

bool is_usual_komi(go::Amount komi);

/// The komi with which a finished count would give the recorded margin.
std::optional<go::Amount> implied_komi(const Record& record, const Scoring& scoring);

}  // namespace sgfkit::sgf
