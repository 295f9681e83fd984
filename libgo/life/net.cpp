#include "libgo/life/net.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "libgo/weights.h"

namespace sgfkit::go {
namespace {

constexpr std::size_t kViews = 1 + Graph::kLinkKinds + Graph::kPoolKinds;

// Beside each node's state: the sum over each kind of neighbour, divided by the root of their number, and the
// mean of each of its pools.
Matrix gather(const Graph& graph, const Matrix& state) {
  const std::size_t width = state.columns;
  Matrix views(state.rows, kViews * width);
  for (std::size_t node = 0; node < state.rows; ++node)
    std::ranges::copy(state.row(node), views.row(node).begin());
  std::size_t left = width;
  for (const std::vector<Graph::Link>& links : graph.links) {
    std::vector<float> degree(state.rows);
    for (const Graph::Link link : links) ++degree[static_cast<std::size_t>(link.to)];
    for (const Graph::Link link : links) {
      const auto to = static_cast<std::size_t>(link.to);
      add_scaled(views.row(to).subspan(left), state.row(static_cast<std::size_t>(link.from)),
                 1 / std::sqrt(degree[to]));
    }
    left += width;
  }
  for (std::size_t kind = 0; kind < Graph::kPoolKinds; ++kind, left += width) {
    const auto pool = [&](std::size_t node) {
      return static_cast<std::size_t>(graph.nodes[node].pools[kind]);
    };
    Matrix sums(state.rows, width);
    std::vector<float> members(state.rows);
    for (std::size_t node = 0; node < state.rows; ++node) {
      add_scaled(sums.row(pool(node)), state.row(node), 1);
      ++members[pool(node)];
    }
    for (std::size_t node = 0; node < state.rows; ++node) {
      add_scaled(views.row(node).subspan(left), sums.row(pool(node)), 1 / members[pool(node)]);
    }
  }
  return views;
}

}  // namespace

Net::Net(std::span<const unsigned char> weights) : layers_(read_layers(weights)) {
  bool fits = layers_.size() >= 2 && layers_.size() % 2 == 0 &&
              layers_.front().weights.rows == Graph::kFeatures && layers_.back().weights.columns == 3;
  for (std::size_t index = 1; fits && index < layers_.size(); ++index) {
    const bool gathers = index % 2 == 1 && index + 1 < layers_.size();
    fits = layers_[index].weights.rows == layers_[index - 1].weights.columns * (gathers ? kViews : 1);
  }
  if (!fits) throw std::invalid_argument("the weights are for another net");
}

Matrix Net::states(const Graph& graph) const {
  Matrix features(graph.nodes.size(), Graph::kFeatures);
  for (std::size_t node = 0; node < features.rows; ++node)
    std::ranges::copy(as_floats(graph.nodes[node].features), features.row(node).begin());
  Matrix state = relu(layers_.front().apply(features));
  for (std::size_t layer = 1; layer + 1 < layers_.size(); layer += 2) {
    add_scaled(state.values,
               layers_[layer + 1].apply(relu(layers_[layer].apply(gather(graph, state)))).values, 1);
  }
  return state;
}

Matrix Net::predict(const Matrix& states) const {
  Matrix odds = layers_.back().apply(states);
  for (std::size_t node = 0; node < odds.rows; ++node) softmax(odds.row(node));
  return odds;
}

const Net& built_in_net() {
  static const Net kNet(net_weights());
  return kNet;
}

}  // namespace sgfkit::go
