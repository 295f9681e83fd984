// How a collection's recorded results stand up to counting.
#pragma once

#include <array>
#include <map>
#include <string>

#include "sgf/analysis/audit/verdict.h"

namespace sgfkit::sgf {

/// The games that state the same komi and rules, with or without a handicap. A dialect misleads on all alike.
struct GameTerms {
  bool has_handicap = false;
  go::Amount komi;
  std::string rules;  ///< As go::to_string() gives them.

  auto operator<=>(const GameTerms&) const = default;
};

/// An explanation, without what is particular to one game.
struct Cause {
  enum class Kind : std::uint8_t { Komi, Stones, Rules, Swapped };

  Kind kind{};
  go::Amount komi{};
  std::string rules{};

  auto operator<=>(const Cause&) const = default;
};

struct SharedCause {
  GameTerms terms;
  Cause cause;
  std::size_t games = 0;
};

class Audit {
 public:
  /// The last three are sure counts that differ from the record: within what a count may miss, and beyond it.
  enum Outcome : std::uint8_t {
    kAgrees,
    kUnrecorded,
    kUnsure,
    kUnfinished,
    kSkipped,
    kError,
    kNearMiss,
    kOtherWinner,
    kOtherMargin,
    kOutcomes
  };

  void add(const ScoreVerdict& verdict);
  void merge(const Audit& other);

  std::size_t count(Outcome outcome) const { return counts_[outcome]; }
  std::size_t disagreements() const {
    return counts_[kOtherWinner] + counts_[kOtherMargin] + counts_[kNearMiss];
  }

  /// Kept only for the last two outcomes, in the order of the input.
  const std::vector<ScoreVerdict>& games(Outcome outcome) const { return games_[outcome]; }

  /// Those that explain a good part of all disagreements, and more games on their terms than they would
  /// spoil. The commonest comes first.
  std::vector<SharedCause> shared_causes() const;

  bool has_faults() const {
    return counts_[kOtherWinner] + counts_[kOtherMargin] + counts_[kError] > 0 || !shared_causes().empty();
  }

 private:
  struct Evidence {
    std::size_t agreements = 0;
    std::map<Cause, std::size_t> fits;
  };

  static Outcome classify(const ScoreVerdict& verdict);
  void add_evidence(const ScoreVerdict& verdict, bool agrees);

  std::array<std::size_t, kOutcomes> counts_{};
  std::array<std::vector<ScoreVerdict>, kOutcomes> games_;
  std::map<GameTerms, Evidence> evidence_;
};

}  // namespace sgfkit::sgf
