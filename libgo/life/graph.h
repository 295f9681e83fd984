// A position as the net sees it: a graph of chains and empty points.
#pragma once

#include <array>
#include <vector>

#include "libgo/features.h"
#include "libgo/life/reading_board.h"

namespace sgfkit::go {

/// Every node has a side: a chain's colour, or the likelier owner of an empty point. Features and links are
/// relative to it, so the net needs no notion of Black and White, nor of direction or board size.
struct Graph {
  static constexpr std::size_t kFeatures = sizeof(NodeFeatures) / sizeof(float);

  /// Between neighbours of one side, neighbours of opposite sides, and diagonal neighbours of one side.
  static constexpr std::size_t kLinkKinds = 3;

  /// Connected nodes with one likely owner; chains that hang together, with the points that only they touch.
  static constexpr std::size_t kPoolKinds = 2;

  struct Node {
    Cell cell = kNoCell;
    Color side = Color::None;
    NodeFeatures features{};
    std::array<int, kPoolKinds> pools{};  ///< Each pool has the number of one of its nodes.
  };

  /// Listed in both directions.
  struct Link {
    int to = 0;
    int from = 0;
    auto operator<=>(const Link&) const = default;
  };

  std::vector<Node> nodes;
  std::array<std::vector<Link>, kLinkKinds> links;
  Plane<int> node_at;
  Plane<Color> proven;  ///< By Benson's algorithm.
};

/// The seed is for the playouts. The board is left as it was.
Graph make_graph(ReadingBoard& board, std::uint64_t seed = 1);

}  // namespace sgfkit::go
