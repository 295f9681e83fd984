// Tells, for many moves at once, the few that may capture or repeat from the rest.
//
// Put a run of stones down without lifting any. Provided that none lands on another, a chain that was
// captured on the way is still there at the end, and still has no liberty. The move that took it is the last
// one in or next to it. A position can only come back with a stone where its colour has been taken off
// before.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sgfkit/go/board.h"

namespace sgfkit::go {

class Board::Lookahead {
 public:
  /// `vacated` holds the points that each colour has been taken off.
  Lookahead(const Board& board, const Rows& vacated, std::span<const Move> moves);

  /// How many of the moves it knows about. 0 only if there is no first move, or it is not on an empty point.
  std::size_t reach() const { return reach_; }

  /// The first move from `from` on that may lift a stone or repeat a position; reach() if there is none.
  std::size_t next_event(std::size_t from) const {
    while (events_[from / 64] >> from % 64 == 0) from += 64 - from % 64;
    return from + static_cast<std::size_t>(std::countr_zero(events_[from / 64] >> from % 64));
  }

 private:
  static constexpr std::size_t kLongestRun = 512;

  void mark(std::size_t number) { events_[number / 64] |= std::uint64_t{1} << number % 64; }
  void put_down(std::span<const Move> moves);
  void keep_breathless_stones();
  void mark_capture(Color color, std::size_t row, std::uint64_t stone);

  /// Calls `visit` with the number of each move of the run that is on one of the points.
  template <typename Visit>
  void each_move(std::size_t row, std::uint64_t points, Visit visit) const;

  const Board& board_;
  std::size_t last_row_;
  std::size_t reach_ = 0;
  Rows rows_;
  std::array<std::array<std::uint16_t, 64>, std::tuple_size_v<Rows>> numbers_;  // of the move on each point
  std::array<std::uint64_t, kLongestRun / 64 + 1> events_{};  // a bit for each move, and one at reach_
};

}  // namespace sgfkit::go
