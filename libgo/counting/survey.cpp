#include "libgo/counting/survey.h"

namespace sgfkit::go {
namespace {

/// The 3x3 cells around an empty point, seen by one player facing one way.
class View {
 public:
  View(const Survey& survey, Cell centre, Color player, int ahead, int right)
      : survey_(survey), centre_(centre), player_(player), ahead_(ahead), right_(right) {}

  bool own(int ahead, int right) const { return survey_.living[cell(ahead, right)] == player_; }
  bool edge(int ahead, int right) const { return survey_.living[cell(ahead, right)] == kEdge; }

  /// On the board, and free of anything that could help the opponent through.
  bool clear(int ahead, int right) const {
    const Cell at = cell(ahead, right);
    if (survey_.stones[at] == Color::None || own(ahead, right)) return true;
    return survey_.stones[at] == opponent(player_) && survey_.living[at] == Color::None;
  }

 private:
  Cell cell(int ahead, int right) const { return centre_ + ahead * ahead_ + right * right_; }

  const Survey& survey_;
  Cell centre_;
  Color player_;
  int ahead_;
  int right_;
};

// Every gate has one of the player's stones straight ahead.
bool is_gate(const View& view) {
  if (!view.own(1, 0)) return false;
  const bool flanks_clear = view.clear(0, -1) && view.clear(0, 1);
  const bool roofed = view.own(1, 1) && view.clear(0, 1);
  if (view.edge(-1, 0)) return roofed || (flanks_clear && view.clear(1, -1));
  if (view.edge(0, 1)) return view.own(-1, 0) && view.clear(0, -1);
  if (view.own(-1, 0)) {
    return (roofed && view.clear(-1, 1)) || (flanks_clear && view.clear(1, -1) && view.clear(-1, -1));
  }
  const bool backed = view.own(-1, -1) && view.own(-1, 1) && view.clear(-1, 0);
  return backed && flanks_clear && view.clear(1, -1) && view.clear(1, 1);
}

Plane<Color> find_gates(const Survey& survey) {
  Plane<Color> gates = survey.grid.plane(Color::None);
  const int stride = survey.grid.stride();
  for (const Cell cell : survey.grid.cells()) {
    if (survey.stones[cell] != Color::None || survey.owner[cell] != Color::None) continue;
    for (const Color player : kPlayers) {
      for (const int ahead : {-stride, -1, 1, stride}) {
        const int right = ahead == 1 || ahead == -1 ? stride : 1;
        if (is_gate({survey, cell, player, ahead, right}) || is_gate({survey, cell, player, ahead, -right})) {
          gates[cell] = player;
        }
      }
    }
  }
  return gates;
}

Plane<Color> sole_reach(const Grid& grid, const Plane<Color>& living, const Plane<Color>& gates) {
  PerColor<Plane<Flag>> reached{grid.plane<Flag>(), grid.plane<Flag>()};
  for (const Cell cell : grid.cells()) {
    const Color player = living[cell];
    if (player == Color::None) continue;
    grid.flood(cell, reached[player], [&](Cell from, Cell to) {
      return gates[from] != opponent(player) && (living[to] == Color::None || living[to] == player);
    });
  }
  Plane<Color> owners = grid.plane(Color::None);
  for (const Cell cell : grid.cells()) {
    if (reached.black[cell] != reached.white[cell])
      owners[cell] = reached.black[cell] ? Color::Black : Color::White;
  }
  return owners;
}

}  // namespace

Plane<Flag> whole_chains(const Grid& grid, const Board& board, std::span<const Point> points) {
  Plane<Flag> marked = grid.plane<Flag>();
  for (const Point point : points) {
    if (!board.size().contains(point) || marked[grid.cell(point)]) continue;
    for (const Point stone : board.chain(point)) marked[grid.cell(stone)] = true;
  }
  return marked;
}

Plane<Color> flood_owners(const Grid& grid, const Plane<Color>& living) {
  return sole_reach(grid, living, grid.plane(Color::None));
}

Survey::Survey(const Grid& board_grid, const Plane<Color>& all_stones, const Plane<Flag>& dead)
    : grid(board_grid), stones(all_stones), living(all_stones) {
  for (const Cell cell : grid.cells()) {
    if (dead[cell]) living[cell] = Color::None;
  }
  owner = flood_owners(grid, living);
  gate = find_gates(*this);
  claim = sole_reach(grid, living, gate);
}

}  // namespace sgfkit::go
