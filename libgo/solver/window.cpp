#include "libgo/solver/window.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "libgo/counting/survey.h"
#include "libgo/finish/board_count.h"

namespace sgfkit::go {
namespace {

constexpr int kMostTiedLiberties = 4;
constexpr int kMostLibertiesToAnswer = 5;
constexpr int kMostLibertiesToCapture = 3;
constexpr int kLargestSplitChain = 2;
constexpr int kLargestSplitDeadChain = 6;

// Room is left for the chains around them.
constexpr std::size_t kMostPointNodes = 38;

class WindowBuilder {
 public:
  WindowBuilder(ReadingBoard& board, const Plane<Flag>& dead, const Plane<Color>& owner)
      : board_(board), grid_(board.grid()), dead_(dead), owner_(owner), node_(grid_.plane(-1)) {}

  Window run(const std::vector<Cell>& points, const std::vector<Move>& inner_moves) {
    for (const Cell cell : points) add_point(cell);
    add_answers(points);
    split_small_chains();
    add_chains();
    for (const Cell cell : grid_.cells()) {
      if (node_[cell] >= 0) describe(cell);
    }
    expect(inner_moves);
    return std::move(window_);
  }

 private:
  Nodes bit(Cell cell) const { return node_[cell] < 0 ? 0 : Nodes{1} << node_[cell]; }

  void add_point(Cell cell) {
    if (node_[cell] >= 0 || window_.cells.size() >= kMostPointNodes) return;
    node_[cell] = static_cast<int>(window_.cells.size());
    window_.cells.push_back(cell);
  }

  // The owner must be able to take the liberties of an invader, and of the dead stones that it may join.
  // Anybody must be able to capture a chain that runs short of liberties.
  void add_answers(const std::vector<Cell>& points) {
    const auto add = [&](Cell cell) {
      if (!board_.is_empty(cell) || node_[cell] >= 0) return;
      add_point(cell);
      if (owner_[cell] != Color::None) window_.answers[owner_[cell]] |= bit(cell);
    };
    for (const Cell cell : points) {
      for (const Cell next : grid_.around(cell)) add(next);
    }
    std::vector<Cell> rivals;
    for (const Cell cell : points) {
      for (const Cell next : grid_.around(cell)) {
        if (!is_player(board_.at(next))) continue;
        rivals.push_back(next);
        if (board_.liberties(next) > kMostTiedLiberties) continue;
        for (const Cell enemy : board_.weak_neighbours(next, board_.liberties(next))) rivals.push_back(enemy);
      }
    }
    for (const Cell stone : rivals) {
      if (board_.liberties(stone) > (dead_[stone] ? kMostLibertiesToAnswer : kMostLibertiesToCapture))
        continue;
      for (const Cell liberty : board_.find_liberties(stone)) add(liberty);
    }
  }

  bool is_shut_in(Cell stone) const {
    const Liberties liberties = board_.find_liberties(stone);
    return liberties.size() == board_.liberties(stone) &&
           std::ranges::all_of(liberties, [&](Cell liberty) { return node_[liberty] >= 0; });
  }

  // One may play again where a small chain has been captured.
  void split_small_chains() {
    for (const Cell cell : std::vector(window_.cells)) {
      for (const Cell next : grid_.around(cell)) {
        if (!is_player(board_.at(next)) || node_[next] >= 0 || !is_shut_in(next)) continue;
        const int size = board_.size(next);
        if (size <= (dead_[next] ? kLargestSplitDeadChain : kLargestSplitChain) &&
            window_.cells.size() + static_cast<std::size_t>(size) <= kMostPointNodes)
          board_.for_each_stone(next, [&](Cell stone) { add_point(stone); });
      }
    }
  }

  void add_chains() {
    for (const Cell cell : std::vector(window_.cells)) {
      for (const Cell next : grid_.around(cell)) {
        if (!is_player(board_.at(next)) || node_[next] >= 0 || window_.cells.size() == Window::kMostNodes)
          continue;
        board_.for_each_stone(next,
                              [&](Cell stone) { node_[stone] = static_cast<int>(window_.cells.size()); });
        window_.cells.push_back(next);
        window_.chains |= bit(next);
      }
    }
  }

  void describe(Cell cell) {
    const Nodes own = bit(cell);
    const Color stone = board_.at(cell);
    const bool is_point = (window_.chains & own) == 0;
    bool is_border = false;
    for (const Cell next : grid_.around(cell)) {
      if (board_.at(next) == kEdge) continue;
      window_.neighbours[static_cast<std::size_t>(node_[cell])] |= bit(next) & ~own;
      is_border |= owner_[next] != stone;
      if (node_[next] >= 0 || (!board_.is_empty(next) && !is_point)) continue;
      window_.breathes |= own;
      if (is_point && owner_[next] != Color::None && owner_[next] == owner_[cell])
        window_.entrances[owner_[cell]] |= own;
    }
    if (stone != Color::None) window_.stones[stone] |= own;
    if (dead_[cell]) window_.dead |= own;
    if (stone != Color::None && !dead_[cell] && is_border) window_.borders[stone] |= own;
    if (owner_[cell] != Color::None) window_.owned[owner_[cell]] |= own;
  }

  void expect(const std::vector<Move>& moves) {
    for (const Move move : moves) {
      if (!board_.can_play(grid_.cell(move.point), move.color)) continue;
      const auto taken = static_cast<std::size_t>(board_.play(grid_.cell(move.point), move.color));
      for (const Cell stone : std::span(board_.captured()).last(taken))
        window_.expected_captures += (bit(stone) & ~window_.chains) != 0 ? sign(move.color) : 0;
    }
    for (const Cell cell : window_.cells) {
      if (!board_.is_empty(cell)) window_.expected[board_.at(cell)] |= bit(cell);
    }
  }

  ReadingBoard& board_;
  const Grid& grid_;
  const Plane<Flag>& dead_;
  const Plane<Color>& owner_;
  Plane<int> node_;
  Window window_;
};

}  // namespace

Nodes Window::nodes_of(const ReadingBoard& board, Cell stone) const {
  Nodes found = 0;
  for (std::size_t node = 0; node < cells.size(); ++node)
    found |= board.chain(cells[node]) == board.chain(stone) ? Nodes{1} << node : 0;
  return found;
}

WindowCutter::WindowCutter(ReadingBoard& board, const Plane<Flag>& dead, std::vector<Move> moves)
    : board_(board),
      dead_(dead),
      moves_(std::move(moves)),
      lasting_(board.grid().plane(0)),
      liberties_(board.grid().plane<std::vector<Cell>>()) {
  const Grid& grid = board.grid();
  const ReadingBoard::Checkpoint start = board.checkpoint();
  Plane<Flag> dead_after = dead;
  for (const Move move : moves_) play_among(board, dead_after, move);
  owner_ = flood_owners(grid, board.stones_without(dead_after));
  board.undo(start);
  std::vector<Cell> dame;
  for (const Move move : moves_) {
    const auto is_foreign = [&](Cell next) { return board.at(next) != kEdge && owner_[next] != move.color; };
    const Cell cell = grid.cell(move.point);
    if (board.is_empty(cell) && grid.count_around(cell, is_foreign) > 0) dame.push_back(cell);
  }
  for (const Cell cell : dame) owner_[cell] = Color::None;

  for (const Cell cell : grid.cells()) {
    for (const Color color : kPlayers) {
      for (const Cell head : board.is_empty(cell) ? board.chains_around(cell, color) : CellSet<4>()) {
        liberties_[head].push_back(cell);
        lasting_[head] += dead[head] || owner_[cell] == color ? 1 : 0;
      }
    }
  }
}

// The liberties and the weak enemies of a chain, each after its distance.
std::vector<std::pair<int, Cell>> WindowCutter::ties_of_chain(Cell head, bool is_seed) const {
  std::vector<std::pair<int, Cell>> ties;
  ties.reserve(liberties_[head].size());
  for (const Cell liberty : liberties_[head])
    ties.emplace_back(owner_[liberty] == Color::None ? 2 : 1, liberty);
  if (is_seed) return ties;
  for (const Cell enemy : board_.weak_neighbours(head, 2 * kMostTiedLiberties)) {
    if (lasting_[enemy] <= std::min(lasting_[head] + 1, kMostTiedLiberties))
      ties.emplace_back(2 + 2 * lasting_[enemy], enemy);
  }
  return ties;
}

// Outwards from the seeds. A chain ties its liberties together, and more closely the fewer of them last.
std::vector<Cell> WindowCutter::tied_points(const std::vector<Cell>& seeds, int size) const {
  const Grid& grid = board_.grid();
  std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>> frontier;
  for (const Cell seed : seeds) frontier.emplace(0, board_.is_empty(seed) ? seed : board_.chain(seed));
  Plane<Flag> seen = grid.plane<Flag>();
  std::vector<Cell> points;
  while (!frontier.empty() && std::ssize(points) < size) {
    const auto [distance, cell] = frontier.top();
    frontier.pop();
    if (std::exchange(seen[cell], true)) continue;
    if (!board_.is_empty(cell)) {
      for (const auto& [step, next] : ties_of_chain(cell, distance == 0))
        frontier.emplace(distance + step, next);
      continue;
    }
    points.push_back(cell);
    for (const Cell next : grid.around(cell)) {
      if (board_.is_empty(next)) {
        frontier.emplace(distance + (owner_[cell] == Color::None || owner_[next] == Color::None ? 4 : 6),
                         next);
      } else if (board_.at(next) != kEdge && lasting_liberties(next) <= kMostTiedLiberties) {
        frontier.emplace(distance + std::max(2 * lasting_liberties(next) - 1, 1), board_.chain(next));
      }
    }
  }
  return points;
}

Window WindowCutter::cut(const std::vector<Cell>& seeds, int size) {
  const Grid& grid = board_.grid();
  const std::vector<Cell> points = tied_points(seeds, size);
  const ReadingBoard::Checkpoint start = board_.checkpoint();
  Plane<Flag> dead = dead_;
  Plane<Color> owner = owner_;
  std::vector<Move> inner;
  for (const Move move : moves_) {
    const Cell cell = grid.cell(move.point);
    if (std::ranges::count(points, cell) > 0 || !board_.can_play(cell, move.color)) {
      inner.push_back(move);
      continue;
    }
    play_among(board_, dead, move);
    owner[cell] = move.color;
  }
  Window window = WindowBuilder(board_, dead, owner).run(points, inner);
  board_.undo(start);
  return window;
}

}  // namespace sgfkit::go
