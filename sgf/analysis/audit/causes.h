// Faults that many games can share, and what the games of one event say about them.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "sgf/analysis/audit/verdict.h"

namespace sgfkit::sgf {

/// An explanation, without what is particular to one game.
struct Cause {
  enum class Kind : std::uint8_t { Komi, Stones, Rules, Swapped };

  Kind kind{};
  go::Amount komi{};
  std::string rules{};

  auto operator<=>(const Cause&) const = default;
};

/// All that would make a count agree with its record. One game is no ground for an unusual komi or for rare
/// rules, but many are, so those are among them.
std::map<Cause, Explanation> fitting_causes(const ScoreVerdict& verdict);

/// An explanation in the light of the other games of the same event and year.
struct EventExplanation {
  std::optional<Explanation> explanation{};
  std::size_t games = 0;  ///< The others that state the same, or that it explains too.
};

/// Its size grows with the number of events.
class EventEvidence {
 public:
  void add(const ScoreVerdict& verdict);
  void merge(const EventEvidence& other);

  /// The one that the event supports, else the game's likeliest that the event does not speak against. The
  /// game must have been added.
  EventExplanation explain(const ScoreVerdict& verdict) const;

 private:
  struct Games {
    std::uint32_t state = 0;  // and do not disagree
    std::uint32_t agree = 0;
  };

  Games find(const ScoreVerdict& verdict, const Cause& cause) const;

  std::size_t others_that_fit(const ScoreVerdict& verdict, const Cause& cause) const;

  // By a hash of the event and the cause.
  std::unordered_map<std::uint64_t, Games> games_;
  std::unordered_map<std::uint64_t, std::set<std::uint64_t>>
      fitting_;  // with a hash that copies of a game share
};

}  // namespace sgfkit::sgf
