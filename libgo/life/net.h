// The graph net that says who will own each chain and each empty point.
#pragma once

#include "libgo/life/graph.h"
#include "libgo/life/layers.h"

namespace sgfkit::go {

class Net {
 public:
  /// Throws std::invalid_argument unless the layers fit a Graph and each other.
  explicit Net(std::span<const unsigned char> weights);

  /// A row for each node: the probabilities that it ends up with its side, with the other, and with neither.
  Matrix predict(const Graph& graph) const;

 private:
  std::vector<Layer> layers_;  // one in, two for each round of messages, one out
};

}  // namespace sgfkit::go
