// A small model that weighs the candidate margins, and the chance that none of them is right.
#pragma once

#include "libgo/life/candidates.h"

namespace sgfkit::go {

/// A row of evidence for each candidate.
Matrix gather_evidence(const Scene& scene, const std::vector<Candidate>& candidates);

class Judge {
 public:
  /// Throws std::invalid_argument unless the layers fit the evidence and each other.
  explicit Judge(std::span<const unsigned char> weights);

  /// The probability of each candidate.
  std::vector<float> weigh(const Matrix& evidence) const;

 private:
  std::vector<Layer> layers_;
};

}  // namespace sgfkit::go
