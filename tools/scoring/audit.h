// How a collection's recorded results stand up to counting.
#pragma once

#include <array>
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

  /// The counts, then the sure disagreements, those with the other winner first.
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

  static Outcome classify(const ScoreVerdict& verdict);

  std::array<std::size_t, kOutcomes> counts_{};
  std::array<std::string, kOutcomes> lists_;  // of the disagreements
};

}  // namespace sgfkit::tools
