// How a collection's recorded results stand up to counting.
#pragma once

#include <array>
#include <map>
#include <string>

#include "sgf/analysis/audit/causes.h"

namespace sgfkit::sgf {

/// The games that state the same komi and rules, with or without a handicap. A dialect misleads on all alike.
struct GameTerms {
  bool has_handicap = false;
  go::Amount komi;
  std::string rules;  ///< As go::to_string() gives them.

  auto operator<=>(const GameTerms&) const = default;
};

struct SharedCause {
  GameTerms terms;
  Cause cause;
  std::size_t games = 0;
};

/// A game that the audit lists.
struct Dispute : EventExplanation {
  const ScoreVerdict* verdict = nullptr;
  bool is_on_winner = false;

  /// Nothing explains it, and it is so large that a group may be misread, or a move mistyped or missing.
  bool is_far_off() const;

  /// Nothing explains it, and it is so small that the count may be at fault.
  bool is_close() const;

  /// What would make record and board agree, as a property and its value. Nothing where the players' own
  /// count may have been so, or the count is not that of the record alone, or may be at fault.
  std::optional<std::pair<std::string, std::string>> correction() const;
};

class Audit {
 public:
  /// From kNearMiss on, the record differs from a sure count: within what a count may miss, and beyond it.
  enum Outcome : std::uint8_t {
    kAgrees,
    kUnrecorded,
    kUnsure,
    kUnfinished,
    kStopsEarly,
    kResigned,  ///< And nothing speaks against the winner.
    kSkipped,
    kError,
    kNearMiss,
    kOtherWinner,
    kOtherMargin,
    kOtherResigner,
    kOutcomes
  };

  void add(const ScoreVerdict& verdict);
  void merge(const Audit& other);

  std::size_t count(Outcome outcome) const { return counts_[outcome]; }
  std::size_t disagreements() const {
    return counts_[kOtherWinner] + counts_[kOtherMargin] + counts_[kNearMiss];
  }

  /// Those on the winner and then those on the margin, each with the likeliest fault first. They point into
  /// this object.
  std::vector<Dispute> disputes() const;

  /// Those that explain a good part of all disagreements, and more games on their terms than they would
  /// spoil. The commonest comes first.
  std::vector<SharedCause> shared_causes() const;

  bool has_faults() const { return !disputed_.empty() || counts_[kError] > 0 || !shared_causes().empty(); }

 private:
  struct Evidence {
    std::size_t agreements = 0;
    std::map<Cause, std::size_t> fits;
  };

  static Outcome classify(const ScoreVerdict& verdict);
  void add_evidence(const ScoreVerdict& verdict, bool agrees);

  std::array<std::size_t, kOutcomes> counts_{};
  std::vector<ScoreVerdict> disputed_;
  EventEvidence events_;
  std::map<GameTerms, Evidence> evidence_;
};

}  // namespace sgfkit::sgf
