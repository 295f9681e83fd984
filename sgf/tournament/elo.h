// What wins, draws and losses say about the difference in strength.
#pragma once

#include "sgf/analysis/common/outcomes.h"

namespace sgfkit::sgf {

/// On the logistic scale, with a 95% interval. Infinite where one side has every point, and NaN without
/// games.
struct EloDifference {
  explicit EloDifference(const Outcomes& outcomes);

  double value;
  double low;
  double high;
};

/// The likelihood that the first player is the stronger. Draws say nothing about it.
double likelihood_of_superiority(const Outcomes& outcomes);

/// Wald's sequential test of whether the first player is `elo1` stronger, against only `elo0`.
struct SequentialTest {
  enum class Verdict : std::uint8_t { Better, NotBetter, Undecided };

  double elo0 = 0;
  double elo1 = 0;
  double alpha = 0.05;  ///< The chance of a wrong Better.
  double beta = 0.05;   ///< Of a wrong NotBetter.

  /// Each hypothesis gets the share of draws that suits it best.
  double log_likelihood_ratio(const Outcomes& outcomes) const;

  double lower_bound() const;
  double upper_bound() const;
  Verdict verdict(const Outcomes& outcomes) const;
};

}  // namespace sgfkit::sgf
