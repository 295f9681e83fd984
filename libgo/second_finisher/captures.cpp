#include "libgo/second_finisher/captures.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

constexpr int kPositionsToTry = 400;
constexpr int kLongestChase = 14;

class Chase {
 public:
  Chase(ReadingBoard& board, Cell stone) : board_(board), stone_(stone), owner_(board.at(stone)) {}

  bool captures_after_pass(int depth) {
    const Cell ko = board_.ko();
    board_.set_ko(kNoCell);
    const bool is_captured = captures(depth);
    board_.set_ko(ko);
    return is_captured;
  }

 private:
  bool captures(int depth) {
    if (board_.liberties(stone_) >= kLibertiesToEscape || --positions_ < 0 || depth > kLongestChase)
      return false;
    return std::ranges::any_of(board_.find_liberties(stone_), [&](Cell cell) {
      if (!is_legal(cell, opponent(owner_))) return false;
      const TrialMove trial(board_, cell, opponent(owner_));
      if (!board_.is_empty(stone_)) return !escapes(depth + 1);
      const bool is_snapback = board_.liberties(cell) == 1 && board_.size(cell) > trial.captures();
      return !is_snapback;
    });
  }

  bool is_legal(Cell cell, Color color) const { return cell != board_.ko() && board_.can_play(cell, color); }

  bool escapes(int depth) {
    if (--positions_ < 0) return true;
    const auto has_escape = [&](Cell chain) {
      return std::ranges::any_of(board_.find_liberties(chain), [&](Cell cell) {
        if (!is_legal(cell, owner_)) return false;
        const TrialMove trial(board_, cell, owner_);
        return !captures(depth + 1);
      });
    };
    const int liberties = board_.liberties(stone_);
    if (std::ranges::any_of(board_.weak_neighbours(stone_, std::min(liberties, 2)), has_escape) ||
        has_escape(stone_))
      return true;
    return liberties > 1 && !captures_after_pass(depth + 1);
  }

  ReadingBoard& board_;
  Cell stone_;
  Color owner_;
  int positions_ = kPositionsToTry;
};

}  // namespace

bool can_be_captured(ReadingBoard& board, Cell stone) { return Chase(board, stone).captures_after_pass(0); }

}  // namespace sgfkit::go
