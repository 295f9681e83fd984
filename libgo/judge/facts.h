// A row of inputs for a net, as it is put together.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "libgo/life/layers.h"

namespace sgfkit::go {

struct Facts {
  std::vector<float> values;

  void add(float value) { values.push_back(value); }
  void add(std::span<const float> more) { values.insert(values.end(), more.begin(), more.end()); }
  void flag(bool value) { add(truth(value)); }

  template <typename Number>
  void count(Number number, int middle) {
    add(saturate(number, middle));
  }

  /// A flag for each number of a range. Its ends stand for all beyond them.
  void one_of(int number, int lowest, int highest) {
    for (int each = lowest; each <= highest; ++each) flag(std::clamp(number, lowest, highest) == each);
  }

  /// Spreads out small probabilities, as a logarithm would, with exact arithmetic.
  void odds(float probability) { add(std::sqrt(std::sqrt(std::max(probability, 0.0F)))); }
};

}  // namespace sgfkit::go
