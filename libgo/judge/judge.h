// Small nets that turn the evidence into a probability for every margin. training/judging.py has the same
// sums.
#pragma once

#include <array>

#include <vector>

#include "libgo/judge/evidence.h"

namespace sgfkit::go {

struct MarginOdds {
  std::vector<float> candidates;
  std::vector<float> choices;  ///< Of each option against leaving its region alone, as a ratio.

  /// For each sum of changes to the first candidate, from -kMostCorrection up.
  std::array<float, 2 * kMostCorrection + 1> sums{};

  /// For each lead over the first candidate, with the errors that no candidate and no region foresees.
  std::vector<double> leads;
  int lowest_lead = 0;

  float of_sum(int change) const {
    const int index = change + kMostCorrection;
    return std::abs(change) > kMostCorrection ? 0 : sums[static_cast<std::size_t>(index)];
  }
  double of_lead(int lead) const { return leads[static_cast<std::size_t>(lead - lowest_lead)]; }
};

class Judge {
 public:
  /// Throws std::invalid_argument unless the layers fit each other.
  explicit Judge(std::span<const unsigned char> weights);

  /// Any `factors` multiply the odds of the choices. Throws std::invalid_argument if the weights are for
  /// other evidence.
  MarginOdds weigh(const Evidence& evidence, std::span<const float> factors = {}) const;

 private:
  Matrix apply_pair(std::size_t first, const Matrix& input) const;
  std::vector<float> weigh_choices(const Evidence& evidence) const;

  std::vector<Layer> layers_;
};

enum class JudgeKind : std::uint8_t {
  Server,      ///< For games that end in a pass, and for Tygem's, which charges for fewer defences.
  Hand,        ///< For games that were counted by hand.
  Unfinished,  ///< For those that seem to have stopped early. It has also learnt from games that were cut
               ///< short.
};

JudgeKind kind_of_judge(const FinalPosition& position);
const Judge& judge_for(const FinalPosition& position);

}  // namespace sgfkit::go
