#include "libgo/second_finisher/second_finisher.h"

#include <algorithm>
#include <limits>

#include "libgo/counting/survey.h"
#include "libgo/random.h"
#include "libgo/second_finisher/captures.h"

namespace sgfkit::go {
namespace {

constexpr int kNearby = 5;  // a move bears on the chains so many steps away
constexpr std::size_t kLongestFinish = 200;

class SecondFinisher {
 public:
  SecondFinisher(ReadingBoard board, const Plane<Flag>& dead, std::uint64_t seed)
      : board_(std::move(board)),
        grid_(board_.grid()),
        dead_(dead),
        owner_(flood_owners(grid_, board_.stones_without(dead))),
        beyond_help_(grid_.plane<Flag>()),
        random_(seed) {}

  std::vector<Move> run(Color turn) && {
    defend(turn);
    defend(opponent(turn));
    for (int passes = 0; passes < 2 && moves_.size() < kLongestFinish; turn = opponent(turn))
      passes = defend(turn) || fill(turn) ? 0 : passes + 1;
    return std::move(moves_);
  }

 private:
  enum class Filling : std::uint8_t { Unsafe, Plain, Forcing };

  void play(Cell cell, Color color) {
    moves_.push_back({color, grid_.point(cell)});
    const auto captures = static_cast<std::size_t>(board_.play(cell, color));
    for (const Cell stone : std::span(board_.captured()).last(captures)) dead_[stone] = false;
    board_.for_each_stone(cell, [&](Cell stone) { dead_[stone] = false; });
  }

  bool lives_as(Cell cell, Color color) const { return board_.at(cell) == color && !dead_[cell]; }

  bool is_at_border(Cell head) const {
    const auto is_outside = [&](Cell next) {
      return lives_as(next, opponent(board_.at(head))) ||
             (board_.is_empty(next) && owner_[next] == Color::None);
    };
    return board_.any_stone(head, [&](Cell stone) { return grid_.count_around(stone, is_outside) > 0; });
  }

  bool is_in_danger(Cell head) {
    return !dead_[head] && !beyond_help_[head] && board_.liberties(head) < kLibertiesToEscape &&
           is_at_border(head) && can_be_captured(board_, head);
  }

  CellSet<32> chains_near(Cell cell, Color color, int most_liberties) const {
    CellSet<32> heads;
    const Point middle = grid_.point(cell);
    for (int down = -kNearby; down <= kNearby; ++down) {
      for (int across = std::abs(down) - kNearby; across <= kNearby - std::abs(down); ++across) {
        const Point point(middle.x + across, middle.y + down);
        if (!grid_.size().contains(point)) continue;
        const Cell stone = grid_.cell(point);
        if (board_.at(stone) == color && board_.liberties(stone) <= most_liberties)
          heads.add(board_.chain(stone));
      }
    }
    return heads;
  }

  Cell in_danger_near(Cell cell, Color color) {
    for (const Cell head : chains_near(cell, color, kLibertiesToEscape - 1)) {
      if (is_in_danger(head)) return head;
    }
    return kNoCell;
  }

  // Its liberties and what lies beside them, and the liberties of the weak enemies around it.
  CellSet<48> defence_points(Cell head) const {
    CellSet<48> points;
    const auto add_liberties = [&](Cell chain) {
      for (const Cell liberty : board_.find_liberties(chain)) points.add(liberty);
    };
    for (const Cell enemy : board_.weak_neighbours(head, 2)) add_liberties(enemy);
    for (const Cell liberty : board_.find_liberties(head)) {
      points.add(liberty);
      for (const Cell next : grid_.around(liberty)) {
        if (board_.is_empty(next)) points.add(next);
        if (board_.at(next) == board_.at(head) && board_.liberties(next) <= 2) add_liberties(next);
      }
    }
    return points;
  }

  // Best is one that leaves nothing to capture, then one that costs no point, then the most solid.
  Cell best_defence(Cell head) {
    const Color color = board_.at(head);
    Cell best = kNoCell;
    int best_rank = std::numeric_limits<int>::min();
    for (const Cell cell : defence_points(head)) {
      if (owner_[cell] == opponent(color) || !board_.can_play(cell, color)) continue;
      const TrialMove trial(board_, cell, color);
      if (can_be_captured(board_, head)) continue;
      int rank = (in_danger_near(cell, color) == kNoCell ? 100 : 0) + (owner_[cell] == Color::None ? 40 : 0);
      for (const Cell chain : chains_near(head, color, 3)) rank -= 4 - board_.liberties(chain);
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = cell;
    }
    return best;
  }

  // This and fill() return whether they played.
  bool defend(Color color) {
    const std::size_t before = moves_.size();
    const auto needs_help = [&](Cell cell) {
      return board_.chain(cell) == cell && board_.at(cell) == color && is_in_danger(cell);
    };
    while (moves_.size() < kLongestFinish) {
      const auto head = std::ranges::find_if(grid_.cells(), needs_help);
      if (head == grid_.cells().end()) break;
      if (const Cell defence = best_defence(*head); defence != kNoCell) {
        play(defence, color);
      } else {
        board_.for_each_stone(*head, [&](Cell stone) { beyond_help_[stone] = true; });
      }
    }
    return moves_.size() > before;
  }

  Filling try_filling(Cell cell, Color color) {
    const int own = grid_.count_around(cell, [&](Cell next) { return board_.at(next) == color; });
    const int living = grid_.count_around(cell, [&](Cell next) { return lives_as(next, color); });
    if (own == 0 || living < own || !board_.can_play(cell, color)) return Filling::Unsafe;
    const TrialMove trial(board_, cell, color);
    if (trial.captures() > 0 || board_.liberties(cell) < 2 || in_danger_near(cell, color) != kNoCell)
      return Filling::Unsafe;
    const Cell threatened = in_danger_near(cell, opponent(color));
    if (threatened == kNoCell) return Filling::Plain;
    // The fate of the stones is settled, so a move that would kill is left alone.
    const Cell answer = best_defence(threatened);
    return answer == kNoCell               ? Filling::Unsafe
           : owner_[answer] == Color::None ? Filling::Plain
                                           : Filling::Forcing;
  }

  // First what forces, then what the opponent could force from or fill too, then the scarcer liberties.
  int rank_of(Cell cell, Color color, Filling own) {
    int pressure = 0;
    for (const Cell enemy : board_.chains_around(cell, opponent(color)))
      pressure = std::max(pressure, 8 - std::min(board_.liberties(enemy), 7));
    const int urgency =
        (own == Filling::Forcing ? 2 : 0) + static_cast<int>(try_filling(cell, opponent(color)));
    return 100 * urgency + 3 * pressure + static_cast<int>(random_.below(20));
  }

  bool fill(Color color) {
    const Plane<Color> owners = flood_owners(grid_, board_.stones_without(dead_));
    Cell best = kNoCell;
    int best_rank = -1;
    for (const Cell cell : grid_.cells()) {
      if (!board_.is_empty(cell) || owners[cell] != Color::None) continue;
      const Filling filling = try_filling(cell, color);
      const int rank = filling == Filling::Unsafe ? -1 : rank_of(cell, color, filling);
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = cell;
    }
    if (best != kNoCell) play(best, color);
    return best != kNoCell;
  }

  ReadingBoard board_;
  const Grid& grid_;
  Plane<Flag> dead_;
  Plane<Color> owner_;  // at the start
  Plane<Flag> beyond_help_;
  Random random_;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> finish_plainly(const ReadingBoard& board, const Plane<Flag>& dead, Color first,
                                 std::uint64_t seed) {
  return SecondFinisher(board, dead, seed).run(first);
}

}  // namespace sgfkit::go
