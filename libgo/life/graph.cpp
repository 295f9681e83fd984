#include "libgo/life/graph.h"

#include <algorithm>

#include "libgo/counting/survey.h"
#include "libgo/life/benson.h"
#include "libgo/life/layers.h"
#include "libgo/life/playouts.h"

namespace sgfkit::go {
namespace {

constexpr int kPlayoutsPerStyle = 32;

/// A partition of the cells, with each part's size.
struct Parts {
  Plane<Cell> first;
  Plane<int> size;
};

template <typename Joins>
Parts partition(const Grid& grid, Joins joins) {
  Parts parts{grid.plane(kNoCell), grid.plane(0)};
  Plane<Flag> seen = grid.plane<Flag>();
  for (const Cell start : grid.cells()) {
    const std::vector<Cell> part = grid.flood(start, seen, joins);
    for (const Cell cell : part) {
      parts.first[cell] = start;
      parts.size[cell] = static_cast<int>(part.size());
    }
  }
  return parts;
}

class Builder {
 public:
  Builder(ReadingBoard& board, std::uint64_t seed)
      : board_(board),
        grid_(board.grid()),
        bold_(play_out(board, PlayoutStyle::Bold, kPlayoutsPerStyle, seed)),
        careful_(play_out(board, PlayoutStyle::Careful, kPlayoutsPerStyle, seed)),
        enclosed_(flood_owners(grid_, board.stones())) {}

  Graph build() {
    graph_.proven = proven_owners(board_);
    add_nodes();
    add_links();
    find_parts();
    for (Graph::Node& node : graph_.nodes) describe(node);
    return std::move(graph_);
  }

 private:
  Cell representative(Cell cell) const { return board_.is_empty(cell) ? cell : board_.chain(cell); }

  Color likely_owner(Cell cell) const {
    if (board_.at(cell) == kEdge) return kEdge;
    return bold_.owner[representative(cell)] + careful_.owner[representative(cell)] >= 0 ? Color::Black
                                                                                         : Color::White;
  }

  Color side(Cell cell) const { return board_.is_empty(cell) ? likely_owner(cell) : board_.at(cell); }

  int count_around(Cell cell, Color color) const {
    return grid_.count_around(cell, [&](Cell next) { return board_.at(next) == color; });
  }

  void add_nodes() {
    graph_.node_at = grid_.plane(0);
    for (const Cell cell : grid_.cells()) {
      if (representative(cell) != cell) continue;
      graph_.node_at[cell] = static_cast<int>(graph_.nodes.size());
      graph_.nodes.push_back({cell, side(cell)});
    }
    for (const Cell cell : grid_.cells()) graph_.node_at[cell] = graph_.node_at[representative(cell)];
  }

  void add_links() {
    for (const Cell cell : grid_.cells()) {
      const auto link = [&](std::size_t kind, Cell other) {
        if (board_.at(other) == kEdge || graph_.node_at[other] == graph_.node_at[cell]) return;
        graph_.links[kind].push_back({graph_.node_at[cell], graph_.node_at[other]});
      };
      for (const Cell next : grid_.around(cell)) link(side(next) == side(cell) ? 0 : 1, next);
      for (const Cell corner : grid_.diagonals(cell)) {
        if (side(corner) == side(cell)) link(2, corner);
      }
    }
    for (std::vector<Graph::Link>& links : graph_.links) {
      std::ranges::sort(links);
      links.erase(std::unique(links.begin(), links.end()), links.end());
    }
  }

  void find_parts() {
    groups_ = partition(grid_, [&](Cell from, Cell to) { return likely_owner(from) == likely_owner(to); });
    spaces_ =
        partition(grid_, [&](Cell from, Cell to) { return board_.is_empty(from) && board_.is_empty(to); });
    const auto held_by = [&](Cell cell) {
      if (!board_.is_empty(cell)) return board_.at(cell);
      const int lead = count_around(cell, Color::Black) - count_around(cell, Color::White);
      return lead > 0 ? Color::Black : lead < 0 ? Color::White : enclosed_[cell];
    };
    dragons_ = partition(grid_, [&](Cell from, Cell to) {
      const bool both_open = board_.is_empty(from) && board_.is_empty(to) && enclosed_[to] == Color::None;
      return held_by(from) != Color::None && held_by(from) == held_by(to) && !both_open;
    });
    dragon_room_ = grid_.plane(0);
    for (const Cell cell : grid_.cells()) {
      if (board_.is_empty(cell) && enclosed_[cell] != Color::None) ++dragon_room_[dragons_.first[cell]];
    }
  }

  // The line from the nearer edge, and from the nearer edge across, of the node's outermost point.
  std::pair<int, int> lines(Cell cell) const {
    std::pair<int, int> outermost{kMaxLines, kMaxLines};
    const auto include = [&](Cell each) {
      const Point point = grid_.point(each);
      const int x = std::min<int>(point.x, grid_.size().width - 1 - point.x);
      const int y = std::min<int>(point.y, grid_.size().height - 1 - point.y);
      outermost = std::min(outermost, {std::min(x, y), std::max(x, y)});
    };
    board_.is_empty(cell) ? include(cell) : board_.for_each_stone(cell, include);
    return outermost;
  }

  void describe(Graph::Node& node) const {
    const Cell cell = node.cell;
    const Color own = node.side;
    const Color enemy = opponent(own);
    const auto toward = static_cast<float>(sign(own));
    const bool empty = board_.is_empty(cell);
    const int stones = empty ? 0 : board_.size(cell);
    const int liberties = empty ? 0 : board_.liberties(cell);
    const auto [line, across] = lines(cell);
    const auto beside = [&](Color color) {
      return empty ? static_cast<float>(count_around(cell, color)) / 2 : 0;
    };
    const auto diagonal = [&](Color color) {
      const auto count = std::ranges::count_if(grid_.diagonals(cell),
                                               [&](Cell corner) { return board_.at(corner) == color; });
      return empty ? static_cast<float>(count) / 2 : 0;
    };
    node.pools = {graph_.node_at[groups_.first[cell]], graph_.node_at[dragons_.first[cell]]};
    node.features = {
        truth(!empty),
        truth(stones == 1),
        saturate(stones, 3),
        saturate(stones, 15),
        truth(liberties == 1),
        truth(liberties == 2),
        truth(liberties == 3),
        saturate(liberties, 5),
        truth(line == 0),
        truth(line == 1),
        saturate(line, 3),
        1 - saturate(across, 1),
        toward * bold_.owner[cell],
        toward * careful_.owner[cell],
        bold_.shared[cell],
        careful_.shared[cell],
        bold_.captured[cell],
        careful_.captured[cell],
        truth(likely_owner(cell) != own),
        truth(graph_.proven[cell] == own),
        truth(graph_.proven[cell] == enemy),
        beside(own),
        beside(enemy),
        diagonal(own),
        diagonal(enemy),
        truth(empty && board_.is_self_atari(cell, own)),
        truth(empty && board_.is_self_atari(cell, enemy)),
        truth(empty && !board_.can_play(cell, own)),
        truth(empty && !board_.can_play(cell, enemy)),
        truth(empty && enclosed_[cell] == own),
        truth(empty && enclosed_[cell] == enemy),
        empty ? saturate(spaces_.size[cell], 5) : 0,
        saturate(groups_.size[cell], 20),
        saturate(dragons_.size[cell], 15),
        saturate(dragon_room_[dragons_.first[cell]], 4),
        truth(dragon_room_[dragons_.first[cell]] == 0),
    };
  }

  const ReadingBoard& board_;
  const Grid& grid_;
  PlayoutResult bold_;
  PlayoutResult careful_;
  Plane<Color> enclosed_;
  Parts groups_;
  Parts spaces_;
  Parts dragons_;
  Plane<int> dragon_room_;
  Graph graph_;
};

}  // namespace

Graph make_graph(ReadingBoard& board, std::uint64_t seed) { return Builder(board, seed).build(); }

}  // namespace sgfkit::go
