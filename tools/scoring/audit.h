// How a collection's recorded results stand up to counting.
#pragma once

#include <array>
#include <map>
#include <string>

#include "tools/scoring/verdict.h"

namespace sgfkit::tools {

class Audit {
 public:
  void add(const ScoreVerdict& verdict);
  void merge(const Audit& other);

  /// Whether a result surely disagrees, or a game could not be counted.
  bool has_faults() const {
    return counts_[kOtherWinner] + counts_[kOtherMargin] + counts_[kOnePoint] + counts_[kError] > 0;
  }

  /// An explanation that many disagreements share, the counts, then the sure disagreements, those with the
  /// other winner first.
  std::string describe() const;

 private:
  enum Outcome : std::uint8_t {
    kAgrees,
    kUnrecorded,
    kUnsure,
    kUnfinished,
    kSkipped,
    kError,
    kOtherWinner,
    kOtherMargin,
    kOnePoint,
    kOutcomes
  };

  /// The games that state the same komi and rules, with or without a handicap. A dialect misleads on all
  /// alike.
  struct Kind {
    std::size_t agreements = 0;
    std::map<std::pair<std::string, std::string>, std::size_t> fits;  // by what they fit, and its option
  };

  static Outcome classify(const ScoreVerdict& verdict);
  void add_to_kind(const ScoreVerdict& verdict, bool agrees);
  std::string describe_shared_causes() const;

  std::array<std::size_t, kOutcomes> counts_{};
  std::array<std::string, kOutcomes> lists_;  // of the disagreements
  std::map<std::string, Kind> kinds_;
};

}  // namespace sgfkit::tools
