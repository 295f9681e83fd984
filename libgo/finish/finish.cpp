#include "libgo/finish/finish.h"

#include <algorithm>
#include <utility>

#include "libgo/finish/board_count.h"
#include "libgo/random.h"

namespace sgfkit::go {
namespace {

using Purpose = AddedMove::Purpose;

class Finisher {
 public:
  Finisher(DameSearch& dame_search, const FinishPlan& plan)
      : dame_search_(dame_search),
        borders_(dame_search.borders()),
        board_(borders_.board()),
        grid_(board_.grid()),
        plan_(plan),
        random_(plan.seed) {}

  FinishingMoves run() {
    const ReadingBoard::Checkpoint start = board_.checkpoint();
    Color turn = plan_.first;
    if (defend_all(turn)) turn = opponent(turn);
    if (defend_all(opponent(plan_.first)) && turn != plan_.first) turn = opponent(turn);
    for (int passes = 0; passes < 2; turn = opponent(turn)) {
      const Cell move = choose(turn);
      passes = move == kNoCell ? passes + 1 : 0;
      if (move == kNoCell) continue;
      if (const Cell first = first_step(move, turn); first != move) play(first, turn);
      play(move, turn);
      if (answer(move, opponent(turn))) turn = opponent(turn);
    }
    for (const Color player : kPlayers) defend_all(player);

    board_.undo(start);
    borders_.resume();
    return std::move(result_);
  }

 private:
  void play(Cell cell, Color color) {
    board_.play(cell, color);
    result_.moves.push_back(
        {{color, grid_.point(cell)}, borders_.was_open(cell) ? Purpose::Neutral : Purpose::Defence});
  }

  // The point itself, a move that prepares it, or kNoCell.
  Cell first_step(Cell move, Color color) {
    if (borders_.fills_safely(move, color)) return move;
    return plan_.scope.approaches ? borders_.approach(move, color) : kNoCell;
  }

  // Among equals: take the opponent's liberties where they are few, and one's own where they are many.
  std::vector<Cell> candidates(Color color) {
    std::vector<std::pair<int, Cell>> ranked;
    const int before = borders_.closed_points();
    for (const Cell cell : borders_.open()) {
      if (!board_.can_play(cell, color) || !borders_.is_supported(cell, color, plan_.scope.diagonals))
        continue;
      const bool touches = borders_.living_around(cell, opponent(color)) > 0;
      const TrialMove trial(board_, cell, color);
      if (!touches && sign(color) * (borders_.closed_points() - before) < 0) continue;
      int theirs = 6;
      for (const Cell head : board_.chains_around(cell, opponent(color)))
        theirs = std::min(theirs, board_.liberties(head));
      const int lead = std::min(board_.liberties(cell), 6) - theirs;
      ranked.emplace_back((touches ? 100 : 0) + 3 * lead + static_cast<int>(random_.below(plan_.noise)),
                          cell);
    }
    return best_first(ranked);
  }

  // A player closes a gap as soon as the opponent stands before it.
  bool closes_large_area(Cell cell, Color color) {
    constexpr int kLargeArea = 8;
    if (std::ssize(borders_.open()) <= kLargeArea || borders_.living_around(cell, opponent(color)) == 0)
      return false;
    const int before = borders_.closed_points();
    const auto gain = [&] {
      const TrialMove trial(board_, cell, color);
      return sign(color) * (borders_.closed_points() - before);
    };
    return gain() >= kLargeArea && borders_.fills_safely(cell, color);
  }

  Cell choose(Color color) {
    Cell choice = kNoCell;
    int most = plan_.fills_all ? -2 : -1;
    for (const Cell cell : candidates(color)) {
      if (closes_large_area(cell, color)) return cell;
      const std::optional<int> worth = dame_search_.worth_of_filling(cell, color, plan_.scope);
      if (!worth || *worth <= most || first_step(cell, color) == kNoCell) continue;
      most = *worth;
      choice = cell;
    }
    result_.contested += std::max(most, 0);
    return choice;
  }

  Cell choose_defence(const Threat& threat, Color color) {
    const std::vector<Cell> defences = borders_.defences(threat, 3);
    if (defences.size() <= 1) return defences.empty() ? borders_.partial_defence(threat) : defences.front();
    return dame_search_.best_defence(defences, color, plan_.scope);
  }

  void meet(const Threat& threat, Color color) {
    if (const Cell defence = choose_defence(threat, color); defence != kNoCell) return play(defence, color);
    ++result_.undefended;
    borders_.give_up(threat.stone);
  }

  // These return whether it took a move.
  bool answer(Cell move, Color color) {
    const std::size_t before = result_.moves.size();
    while (const std::optional<Threat> threat = borders_.threat_near(move, color)) meet(*threat, color);
    return result_.moves.size() > before;
  }

  bool defend_all(Color color) {
    const std::size_t before = result_.moves.size();
    for (const Cell cell : grid_.cells()) {
      if (board_.chain(cell) != cell || board_.at(cell) != color) continue;
      while (const std::optional<Threat> threat = borders_.threat_on(cell)) meet(*threat, color);
    }
    return result_.moves.size() > before;
  }

  DameSearch& dame_search_;
  Borders& borders_;
  ReadingBoard& board_;
  const Grid& grid_;
  FinishPlan plan_;
  Random random_;

  FinishingMoves result_;
};

// The points where a lone stone can be taken as a ko between living groups.
std::vector<Cell> open_kos(const ReadingBoard& board, const Plane<Flag>& dead) {
  const Grid& grid = board.grid();
  const auto walled = [&](Cell cell, Cell gap, Color color) {
    return std::ranges::all_of(grid.around(cell), [&](Cell next) {
      return next == gap || board.at(next) == kEdge || (board.at(next) == color && !dead[next]);
    });
  };
  std::vector<Cell> mouths;
  for (const Cell mouth : grid.cells()) {
    const Cell stone = board.is_empty(mouth) ? ko_stone(board, mouth) : kNoCell;
    if (stone == kNoCell) continue;
    if (walled(mouth, stone, board.at(stone)) && walled(stone, mouth, opponent(board.at(stone))))
      mouths.push_back(mouth);
  }
  return mouths;
}

std::vector<AddedMove> settle_ko(ReadingBoard& board, Plane<Flag>& dead, Cell mouth, bool taken) {
  const Cell stone = board.is_empty(mouth) ? ko_stone(board, mouth) : kNoCell;
  if (stone == kNoCell) return {};
  const Color holder = board.at(stone);
  const Color winner = taken || board.is_self_atari(mouth, holder) ? opponent(holder) : holder;
  std::vector<AddedMove> moves;
  for (const Cell cell : {mouth, stone}) {
    if (!board.can_play(cell, winner) || (cell == stone && board.is_self_atari(cell, winner))) break;
    moves.push_back({{winner, board.grid().point(cell)}, Purpose::Ko});
    play_among(board, dead, moves.back().move);
  }
  return moves;
}

}  // namespace

Cell ko_stone(const ReadingBoard& board, Cell mouth) {
  for (const Cell next : board.grid().around(mouth)) {
    if (is_player(board.at(next)) && board.size(next) == 1 && board.liberties(next) == 1) return next;
  }
  return kNoCell;
}

std::vector<AddedMove> settle_kos(ReadingBoard& board, Plane<Flag>& dead, bool takes_first) {
  std::vector<AddedMove> moves;
  for (const Cell mouth : open_kos(board, dead)) {
    const std::vector<AddedMove> more = settle_ko(board, dead, mouth, std::exchange(takes_first, false));
    moves.insert(moves.end(), more.begin(), more.end());
  }
  return moves;
}

FinishingMoves finish(DameSearch& dame_search, const FinishPlan& plan) {
  return Finisher(dame_search, plan).run();
}

}  // namespace sgfkit::go
