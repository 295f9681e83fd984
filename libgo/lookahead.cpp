#include "libgo/lookahead.h"

#include <algorithm>

#include "libgo/flood.h"
#include "libgo/rows.h"

namespace sgfkit::go {
namespace {

// In a shorter run, as in a ko fight, it is quicker to look at each move.
constexpr std::size_t kShortestRun = 6;

// A row of Black's points and of White's, in one register where the machine has them so wide.
using Pair [[gnu::vector_size(16)]] = std::uint64_t;

}  // namespace

template <typename Visit>
void Board::Lookahead::each_move(std::size_t row, std::uint64_t points, Visit visit) const {
  const std::uint64_t filled = board_.rows_[row][Color::None] ^ rows_[row][Color::None];
  each_column(points & filled, [&](std::size_t x) { visit(numbers_[row][x]); });
}

Board::Lookahead::Lookahead(const Board& board, const Rows& vacated, std::span<const Move> moves)
    : board_(board), last_row_(row_of({0, board.size().height - 1})) {
  put_down(moves.first(std::min(moves.size(), kLongestRun)));
  mark(reach_);
  if (reach_ < kShortestRun) {
    events_[0] = ~std::uint64_t{0};
    return;
  }

  for (std::size_t row = kMargin; row <= last_row_; ++row) {
    const std::uint64_t returns = (rows_[row][Color::Black] & vacated[row][Color::Black]) |
                                  (rows_[row][Color::White] & vacated[row][Color::White]);
    each_move(row, returns, [&](std::size_t number) { mark(number); });
  }
  keep_breathless_stones();
  for (std::size_t row = kMargin; row <= last_row_; ++row) {
    while (const std::uint64_t stones = rows_[row][Color::Black] | rows_[row][Color::White]) {
      const std::uint64_t stone = stones & ~(stones - 1);
      mark_capture((rows_[row][Color::Black] & stone) != 0 ? Color::Black : Color::White, row, stone);
    }
  }
}

void Board::Lookahead::put_down(std::span<const Move> moves) {
  std::copy_n(board_.rows_.begin(), last_row_ + 1 + kMargin, rows_.begin());
  const Size size = board_.size();
  std::size_t number = 0;
  for (; number < moves.size() && size.contains(moves[number].point); ++number) {
    const Point point = moves[number].point;
    Row& row = rows_[row_of(point)];
    const Color color = moves[number].color;
    if ((row[Color::None] & bit(point)) == 0 || !is_player(color)) break;
    row.turn(bit(point), Color::None, color);
    numbers_[row_of(point)][point.x] = static_cast<std::uint16_t>(number);
  }
  reach_ = number;
}

// Carries liberties along the chains, once down the board and once up. A stone that they do not reach by then
// is taken to have none, which costs time and nothing else.
void Board::Lookahead::keep_breathless_stones() {
  const auto stones = [&](std::size_t row) {
    return Pair{rows_[row][Color::Black], rows_[row][Color::White]};
  };
  const auto carry = [](Pair all, Pair seeds) {
    const Pair reached = all & (seeds | (all & seeds) >> 1U);
    return reached | (all & ~(all + reached));  // a sum carries to the end of each stretch of stones
  };
  std::array<Pair, std::tuple_size_v<Rows>> from_above;
  Pair alive{};
  for (std::size_t row = kMargin; row <= last_row_; ++row) {
    from_above[row] = alive = carry(stones(row), alive | beside_empty(rows_, row));
  }
  for (std::size_t row = last_row_; row >= kMargin; --row) {
    alive = carry(stones(row), alive | from_above[row]);
    rows_[row][Color::Black] ^= alive[0];
    rows_[row][Color::White] ^= alive[1];
  }
}

// Takes the chain out of rows_.
void Board::Lookahead::mark_capture(Color color, std::size_t row, std::uint64_t stone) {
  std::size_t last = 0;
  const auto keep_last = [&](std::size_t number) { last = std::max(last, number); };
  Flood(rows_, color, row, stone).spread([&](std::size_t at_row, std::uint64_t stones) {
    each_move(at_row - 1, stones, keep_last);
    each_move(at_row, stones | beside(stones), keep_last);
    each_move(at_row + 1, stones, keep_last);
    return false;
  });
  mark(last);
}

}  // namespace sgfkit::go
