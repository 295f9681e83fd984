// The graph net that says who will own each chain and each empty point.
#pragma once

#include "libgo/life/graph.h"
#include "libgo/life/layers.h"

namespace sgfkit::go {

class Net {
 public:
  /// Throws std::invalid_argument unless the layers fit a Graph and each other.
  explicit Net(std::span<const unsigned char> weights);

  /// A row for each node, after all rounds of messages.
  Matrix states(const Graph& graph) const;

  /// For each of those: the probabilities that the node ends up with its side, with the other, and with
  /// neither.
  Matrix predict(const Matrix& states) const;

 private:
  std::vector<Layer> layers_;  // one in, two for each round of messages, one out
};

const Net& built_in_net();

}  // namespace sgfkit::go
