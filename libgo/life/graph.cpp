#include "libgo/life/graph.h"

#include <algorithm>

#include "libgo/counting/survey.h"
#include "libgo/life/benson.h"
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
    owned_regions_ =
        partition(grid_, [&](Cell from, Cell to) { return likely_owner(from) == likely_owner(to); });
    spaces_ =
        partition(grid_, [&](Cell from, Cell to) { return board_.is_empty(from) && board_.is_empty(to); });
    const auto held_by = [&](Cell cell) {
      if (!board_.is_empty(cell)) return board_.at(cell);
      const int lead = count_around(cell, Color::Black) - count_around(cell, Color::White);
      return lead > 0 ? Color::Black : lead < 0 ? Color::White : enclosed_[cell];
    };
    groups_ = partition(grid_, [&](Cell from, Cell to) {
      const bool both_open = board_.is_empty(from) && board_.is_empty(to) && enclosed_[to] == Color::None;
      return held_by(from) != Color::None && held_by(from) == held_by(to) && !both_open;
    });
    eye_space_ = grid_.plane(0);
    for (const Cell cell : grid_.cells()) {
      if (board_.is_empty(cell) && enclosed_[cell] != Color::None) ++eye_space_[groups_.first[cell]];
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
    node.pools = {graph_.node_at[owned_regions_.first[cell]], graph_.node_at[groups_.first[cell]]};
    const int eye_space = eye_space_[groups_.first[cell]];
    node.features = {.is_chain = !empty,
                     .is_lone_stone = stones == 1,
                     .few_stones = stones,
                     .many_stones = stones,
                     .has_one_liberty = liberties == 1,
                     .has_two_liberties = liberties == 2,
                     .has_three_liberties = liberties == 3,
                     .liberties = liberties,
                     .on_first_line = line == 0,
                     .on_second_line = line == 1,
                     .line = line,
                     .near_corner = 1 - Count<1>(across).value,
                     .bold_owner = toward * bold_.owner[cell],
                     .careful_owner = toward * careful_.owner[cell],
                     .bold_shared = bold_.shared[cell],
                     .careful_shared = careful_.shared[cell],
                     .bold_captured = bold_.captured[cell],
                     .careful_captured = careful_.captured[cell],
                     .likely_lost = likely_owner(cell) != own,
                     .proven_own = graph_.proven[cell] == own,
                     .proven_enemy = graph_.proven[cell] == enemy,
                     .own_beside = beside(own),
                     .enemy_beside = beside(enemy),
                     .own_diagonal = diagonal(own),
                     .enemy_diagonal = diagonal(enemy),
                     .own_self_atari = empty && board_.is_self_atari(cell, own),
                     .enemy_self_atari = empty && board_.is_self_atari(cell, enemy),
                     .own_suicide = empty && !board_.can_play(cell, own),
                     .enemy_suicide = empty && !board_.can_play(cell, enemy),
                     .enclosed_by_own = empty && enclosed_[cell] == own,
                     .enclosed_by_enemy = empty && enclosed_[cell] == enemy,
                     .empty_region_size = empty ? spaces_.size[cell] : 0,
                     .owned_region_size = owned_regions_.size[cell],
                     .group_size = groups_.size[cell],
                     .eye_space = eye_space,
                     .lacks_eye_space = eye_space == 0};
  }

  const ReadingBoard& board_;
  const Grid& grid_;
  PlayoutResult bold_;
  PlayoutResult careful_;
  Plane<Color> enclosed_;
  Parts owned_regions_;
  Parts spaces_;
  Parts groups_;
  Plane<int> eye_space_;
  Graph graph_;
};

}  // namespace

Graph make_graph(ReadingBoard& board, std::uint64_t seed) { return Builder(board, seed).build(); }

}  // namespace sgfkit::go
