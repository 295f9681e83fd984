#include "libgo/finish/dame_search.h"

#include <algorithm>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

using Area = CellSet<8>;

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

// What the play on some points depends on: their surroundings, and those of the liberties that they share.
std::uint64_t situation_key(const Borders& borders, const Area& points, DameScope scope) {
  const ReadingBoard& board = borders.board();
  std::uint64_t key =
      borders.given_up() + Random((scope.diagonals ? 1U : 0U) + (scope.approaches ? 2U : 0U)).next();
  CellSet<48> near;
  for (const Cell point : points) {
    key += cell_key(point, Color::None);
    near.add(point);
    for (const Cell next : board.grid().around(point)) {
      if (is_player(board.at(next)) && board.liberties(next) <= kTiedLiberties)
        near.add_all(board.find_liberties(next));
    }
  }
  for (const Cell cell : near) key += board.surroundings(cell);
  return key;
}

}  // namespace

/// Alpha-beta over the points. Either player may pass, and a forcing move is answered at once. Values are for
/// the player to move, and count what is closed off from now on, less the defences still to come.
class DameSearch::Search {
 public:
  Search(DameSearch& owner, const Area& points, DameScope scope)
      : owner_(owner),
        borders_(owner.borders_),
        points_(points),
        scope_(scope),
        closed_before_(borders_.closed_points()) {}

  std::optional<int> after_fill(Cell move, Color color, std::uint64_t key, int alpha, int beta) {
    if (can_fill(move, color)) return after_safe_fill(move, color, key, alpha, beta);
    // Where the opponent can fill the point, nobody pays to approach it.
    if (!scope_.approaches || can_fill(move, opponent(color))) return std::nullopt;
    const Cell approach = borders_.approach(move, color);
    if (approach == kNoCell) return std::nullopt;
    const TrialMove prepare(borders_.board(), approach, color);
    return after_safe_fill(move, color, key ^ cell_key(approach, color), alpha + 1, beta + 1) - 1;
  }

  int best(Color color, bool after_pass, std::uint64_t key, int alpha = -kEndless, int beta = kEndless) {
    Bounds& known = owner_.bounds_[key + 2 * static_cast<std::uint64_t>(color) + (after_pass ? 1 : 0)];
    if (known.low >= beta || known.low == known.high) return known.low;
    if (known.high <= alpha) return known.high;

    int value = -kEndless;
    for (const Cell move : points_) {
      if (value >= beta) break;
      value = std::max(value, after_fill(move, color, key, std::max(alpha, value), beta).value_or(-kEndless));
    }
    if (value < beta) {
      value = std::max(value, after_pass ? gain(color)
                                         : -best(opponent(color), true, key, -beta, -std::max(alpha, value)));
    }
    if (value > alpha) known.low = value;
    if (value < beta) known.high = value;
    return value;
  }

 private:
  int gain(Color color) { return sign(color) * (borders_.closed_points() - closed_before_); }

  bool can_fill(Cell move, Color color) {
    return borders_.board().is_empty(move) && borders_.is_supported(move, color, scope_.diagonals) &&
           borders_.fills_safely(move, color);
  }

  int after_safe_fill(Cell move, Color color, std::uint64_t key, int alpha, int beta) {
    ++owner_.positions_;
    const Color other = opponent(color);
    const TrialMove fill(borders_.board(), move, color);
    key ^= cell_key(move, color);
    const std::optional<Threat> threat = borders_.threat_near(move, other);
    if (!threat) return -best(other, false, key, -beta, -alpha);

    std::optional<int> worst;
    for (const Cell defence : borders_.defences(*threat, 3)) {
      const int cost = borders_.was_open(defence) ? 0 : 1;
      const TrialMove answer(borders_.board(), defence, other);
      const int value = cost + best(color, false, key ^ cell_key(defence, other), alpha - cost, beta - cost);
      worst = std::min(worst.value_or(kEndless), value);
      beta = std::min(beta, value);
      if (beta <= alpha) break;
    }
    // Stones that are given as alive have an answer, even if it takes two moves.
    return worst ? *worst : gain(color) + 1;
  }

  DameSearch& owner_;
  Borders& borders_;
  Area points_;
  DameScope scope_;
  int closed_before_;
};

std::optional<int> DameSearch::worth_of_filling(Cell move, Color color, DameScope scope) {
  const Area points = tied_points(borders_, move, is_over_budget() ? 1 : scope.breadth);
  const std::uint64_t key = situation_key(borders_, points, scope);
  const auto [known, is_new] = worths_.try_emplace(key + cell_key(move, color));
  if (!is_new) return known->second;
  Search search(*this, points, scope);
  if (const std::optional<int> filled = search.after_fill(move, color, key, -kEndless, kEndless))
    known->second = *filled + search.best(opponent(color), false, key);
  return known->second;
}

Cell DameSearch::best_defence(const std::vector<Cell>& defences, Color color, DameScope scope) {
  const Area points = tied_points(borders_, defences.front(), is_over_budget() ? 1 : scope.breadth + 1);
  const std::uint64_t key = situation_key(borders_, points, scope);
  Search search(*this, points, scope);
  std::vector<std::pair<int, Cell>> ranked;
  for (const Cell defence : defences) {
    const TrialMove answer(borders_.board(), defence, color);
    const int loss = search.best(opponent(color), false, key ^ cell_key(defence, color));
    ranked.emplace_back(-8 * (loss + (borders_.was_open(defence) ? 0 : 1)) - static_cast<int>(ranked.size()),
                        defence);
  }
  return best_first(ranked).front();
}

}  // namespace sgfkit::go
