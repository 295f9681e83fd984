#include "libgo/life/skirmish.h"

#include <algorithm>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

using Area = CellSet<8>;

constexpr int kEndless = 1000;

constexpr int kTiedLiberties = 5;  // a chain with more does not tie its liberties together

// A chain ties its liberties together, and if it is weak also those of the weak chains that it could join.
template <typename Visit>
void reach_through(const Borders& borders, Cell stone, Visit reach) {
  const ReadingBoard& board = borders.board();
  for (const Cell liberty : board.find_liberties(stone)) {
    reach(liberty, board.liberties(stone));
    if (borders.was_open(liberty) || board.liberties(stone) > 3) continue;
    for (const Cell ally : board.chains_around(liberty, board.at(stone))) {
      if (board.liberties(ally) > 3) continue;
      for (const Cell far : board.find_liberties(ally))
        reach(far, board.liberties(stone) + board.liberties(ally));
    }
  }
}

// Outwards from a point: first through the chains with the fewest liberties.
Area tied_points(const Borders& borders, Cell start, int breadth) {
  const ReadingBoard& board = borders.board();
  Area points;
  std::vector<std::pair<int, Cell>> frontier{{0, start}};
  while (!frontier.empty() && points.size() < breadth) {
    const auto nearest = std::ranges::min_element(frontier);
    const auto [distance, cell] = *nearest;
    frontier.erase(nearest);
    if (points.contains(cell)) continue;
    points.add(cell);
    const auto reach = [&, from = distance](Cell point, int steps) {
      if (board.is_empty(point) && borders.was_open(point)) frontier.emplace_back(from + steps, point);
    };
    for (const Cell next : board.grid().around(cell)) {
      reach(next, 2);
      if (is_player(board.at(next)) && board.liberties(next) <= kTiedLiberties)
        reach_through(borders, next, reach);
    }
  }
  return points;
}

/// Alpha-beta over the points. Either player may pass, and a forcing move is answered at once. Values are for
/// the player to move, and count what is closed off, less the defences still to come.
class Skirmish {
 public:
  Skirmish(Borders& borders, const Area& points, Scope& scope)
      : borders_(borders), points_(points), scope_(scope) {}

  std::optional<int> after_fill(Cell move, Color color, std::uint64_t key, int alpha, int beta) {
    if (borders_.fills_safely(move, color)) return after_safe_fill(move, color, key, alpha, beta);
    // Where the opponent can fill the point, nobody pays to approach it.
    if (!scope_.approaches || borders_.fills_safely(move, opponent(color))) return std::nullopt;
    const Cell approach = borders_.approach(move, color);
    if (approach == kNoCell) return std::nullopt;
    const TrialMove prepare(borders_.board(), approach, color);
    return after_safe_fill(move, color, key ^ stone_key(approach, color), alpha + 1, beta + 1) - 1;
  }

  int best(Color color, bool after_pass, std::uint64_t key, int alpha, int beta) {
    Bounds& known = table_[key + 2 * static_cast<std::uint64_t>(color) + (after_pass ? 1 : 0)];
    if (known.low >= beta || known.low == known.high) return known.low;
    if (known.high <= alpha) return known.high;

    int value = -kEndless;
    for (const Cell move : points_) {
      if (value >= beta) break;
      value = std::max(value, after_fill(move, color, key, std::max(alpha, value), beta).value_or(-kEndless));
    }
    if (value < beta) {
      value = std::max(value, after_pass ? sign(color) * borders_.closed_points()
                                         : -best(opponent(color), true, key, -beta, -std::max(alpha, value)));
    }
    if (value > alpha) known.low = value;
    if (value < beta) known.high = value;
    return value;
  }

 private:
  struct Bounds {
    int low = -kEndless;
    int high = kEndless;
  };

  int after_safe_fill(Cell move, Color color, std::uint64_t key, int alpha, int beta) {
    --scope_.effort;
    const Color other = opponent(color);
    const TrialMove fill(borders_.board(), move, color);
    key ^= stone_key(move, color);
    const std::optional<Threat> threat = borders_.threat_near(move, other);
    if (!threat) return -best(other, false, key, -beta, -alpha);

    std::optional<int> worst;
    for (const Cell cure : borders_.cures(*threat, 3)) {
      const int cost = borders_.was_open(cure) ? 0 : 1;
      const TrialMove answer(borders_.board(), cure, other);
      const int value = cost + best(color, false, key ^ stone_key(cure, other), alpha - cost, beta - cost);
      worst = std::min(worst.value_or(kEndless), value);
      beta = std::min(beta, value);
      if (beta <= alpha) break;
    }
    // Stones that are given as alive have an answer, even if it takes two moves.
    return worst ? *worst : sign(color) * borders_.closed_points() + 1;
  }

  static std::uint64_t stone_key(Cell cell, Color color) {
    return Random(static_cast<std::uint64_t>(4 * cell + static_cast<int>(color))).next();
  }

  Borders& borders_;
  Area points_;
  Scope& scope_;
  std::unordered_map<std::uint64_t, Bounds> table_;
};

}  // namespace

std::optional<int> worth_of_filling(Borders& borders, Cell move, Color color, Scope& scope) {
  Skirmish skirmish(borders, tied_points(borders, move, scope.effort > 0 ? scope.breadth : 1), scope);
  const std::optional<int> filled = skirmish.after_fill(move, color, 0, -kEndless, kEndless);
  if (!filled) return std::nullopt;
  return *filled + skirmish.best(opponent(color), false, 0, -kEndless, kEndless);
}

Cell best_cure(Borders& borders, const std::vector<Cell>& cures, Color color, Scope& scope) {
  const Area points = tied_points(borders, cures.front(), scope.breadth + 1);
  std::vector<std::pair<int, Cell>> ranked;
  for (const Cell cure : cures) {
    const TrialMove answer(borders.board(), cure, color);
    const int loss = Skirmish(borders, points, scope).best(opponent(color), false, 0, -kEndless, kEndless);
    ranked.emplace_back(-8 * (loss + (borders.was_open(cure) ? 0 : 1)) - static_cast<int>(ranked.size()),
                        cure);
  }
  return best_first(ranked).front();
}

}  // namespace sgfkit::go
