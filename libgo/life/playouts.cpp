#include "libgo/life/playouts.h"

#include <algorithm>
#include <utility>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

class Playout {
 public:
  Playout(ReadingBoard& board, PlayoutStyle style, std::uint64_t seed)
      : board_(board), grid_(board.grid()), style_(style), random_(seed) {
    for (const Cell cell : grid_.cells()) {
      if (board.is_empty(cell)) first_empty_.push_back(cell);
    }
  }

  void run(Color turn) {
    empty_ = first_empty_;
    Cell last = kNoCell;
    // Random games can cycle.
    for (int passes = 0, left = 2 * grid_.size().area() + 20; passes < 2 && left > 0; --left) {
      last = choose(turn, last);
      passes = last == kNoCell ? passes + 1 : 0;
      if (last == kNoCell) {
        board_.set_ko(kNoCell);
      } else if (const int captures = board_.play(last, turn); captures > 0) {
        add_empty(captures);
      }
      turn = opponent(turn);
    }
  }

 private:
  // Points that were filled stay in the list until they are drawn, so a captured one may still be there.
  void add_empty(int captures) {
    for (auto stone = board_.captured().end() - captures; stone != board_.captured().end(); ++stone) {
      if (captures > 8 || std::ranges::find(empty_, *stone) == empty_.end()) empty_.push_back(*stone);
    }
  }

  bool is_eye(Cell cell, Color color) const {
    for (const Cell next : grid_.around(cell)) {
      if (board_.at(next) != kEdge && (board_.at(next) != color || board_.liberties(next) == 1)) return false;
    }
    int enemies = 0;
    int edge = 0;
    for (const Cell corner : grid_.diagonals(cell)) {
      enemies += board_.at(corner) == opponent(color) ? 1 : 0;
      edge |= board_.at(corner) == kEdge ? 1 : 0;
    }
    return enemies + edge < 2 || board_.chains_around(cell, color).size() == 1;
  }

  bool is_sensible(Cell cell, Color color, int most_sacrificed) const {
    if (cell == board_.ko() || !board_.is_empty(cell) || is_eye(cell, color)) return false;
    if (!board_.is_self_atari(cell, color)) return true;
    int sacrificed = 1;
    for (const Cell head : board_.chains_around(cell, color)) sacrificed += board_.size(head);
    return sacrificed <= most_sacrificed && board_.can_play(cell, color);
  }

  Cell answer_atari(Color color, Cell last) const {
    if (board_.liberties(last) == 1) {
      const Cell capture = board_.find_liberties(last).front();
      if (capture != board_.ko()) return capture;
    }
    for (const Cell next : grid_.around(last)) {
      if (board_.at(next) != color || board_.liberties(next) > 1) continue;
      for (const Cell prey : board_.weak_neighbours(next, 1)) {
        if (board_.find_liberties(prey).front() != board_.ko()) return board_.find_liberties(prey).front();
      }
      const Cell escape = board_.find_liberties(next).front();
      if (is_sensible(escape, color, 0)) return escape;
    }
    return kNoCell;
  }

  // A block against the last stone, beside one of our own.
  Cell answer_nearby(Color color, Cell last) {
    const std::array<Cell, 4> sides = grid_.around(last);
    const std::size_t first = random_.below(4);
    for (std::size_t turn = 0; turn < 4; ++turn) {
      const Cell cell = sides[(first + turn) % 4];
      if (!board_.is_empty(cell) || board_.chains_around(cell, color).empty()) continue;
      if (is_sensible(cell, color, 0)) return cell;
    }
    return kNoCell;
  }

  Cell choose(Color color, Cell last) {
    const bool careful = style_ == PlayoutStyle::Careful;
    if (last != kNoCell) {
      const std::size_t dice = random_.below(16);
      Cell answer = dice < 15 ? answer_atari(color, last) : kNoCell;
      if (answer == kNoCell && careful && dice < 12) answer = answer_nearby(color, last);
      if (answer != kNoCell) return answer;
    }
    // Points that were tried gather at the end of the list.
    for (std::size_t untried = empty_.size(); untried > 0; --untried) {
      std::swap(empty_[random_.below(untried)], empty_[untried - 1]);
      const Cell cell = empty_[untried - 1];
      const bool chosen = is_sensible(cell, color, careful ? 3 : 6);
      if (chosen || !board_.is_empty(cell)) {
        empty_[untried - 1] = empty_.back();
        empty_.pop_back();
      }
      if (chosen) return cell;
    }
    return kNoCell;
  }

  ReadingBoard& board_;
  const Grid& grid_;
  PlayoutStyle style_;
  Random random_;
  std::vector<Cell> first_empty_;
  std::vector<Cell> empty_;
};

// As bits: Black is 1, White 2, and both 3.
unsigned colors_at(const ReadingBoard& board, Cell cell) {
  auto colors = static_cast<unsigned>(board.at(cell));
  if (colors != 0) return colors;
  for (const Cell next : board.grid().around(cell))
    colors |= board.at(next) == kEdge ? 0 : static_cast<unsigned>(board.at(next));
  return colors;
}

}  // namespace

PlayoutResult play_out(ReadingBoard& board, PlayoutStyle style, int games, std::uint64_t seed) {
  const Grid& grid = board.grid();
  PlayoutResult result{grid.plane(0.0F), grid.plane(0.0F), grid.plane(0.0F)};
  const float share = 1.0F / static_cast<float>(games);
  const ReadingBoard::Checkpoint start = board.checkpoint();
  Plane<int> captured_in = grid.plane(-1);
  Playout playout(board, style, seed);
  for (int game = 0; game < games; ++game) {
    playout.run(game % 2 == 0 ? Color::Black : Color::White);
    for (const Cell cell : grid.cells()) {
      const unsigned colors = colors_at(board, cell);
      result.owner[cell] += share * static_cast<float>(sign(static_cast<Color>(colors)));
      result.shared[cell] += colors == 3 ? share : 0;
    }
    for (std::size_t taken = start.captured; taken < board.captured().size(); ++taken) {
      const Cell cell = board.captured()[taken];
      if (std::exchange(captured_in[cell], game) != game) result.captured[cell] += share;
    }
    board.undo(start);
  }
  return result;
}

}  // namespace sgfkit::go
