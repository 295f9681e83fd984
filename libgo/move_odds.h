// How natural a move looks, from the shape around it and the two moves before. Used to rank corrections of a
// record, and copies of a game.
#pragma once

#include <array>
#include <span>

#include "libgo/life/reading_board.h"
#include "sgfkit/go/board.h"

namespace sgfkit::go {

/// A move's log odds of being played are the sum of one weight for each of its features.
inline constexpr std::size_t kMoveWeights = std::size_t{1} << 17U;
inline constexpr float kMoveWeightStep = 1.0F / 16;  ///< Weights are stored as signed bytes of this unit.

using MoveFeatures = std::array<std::uint32_t, 7>;

/// Follows a game, and describes the moves that could come next.
class MoveDescriber {
 public:
  explicit MoveDescriber(const Board& start);
  MoveDescriber(const MoveDescriber&) = delete;
  MoveDescriber& operator=(const MoveDescriber&) = delete;

  bool can_play(Move move) const;

  /// The same in all orientations, and for both colours. Requires can_play().
  MoveFeatures describe(Move move) const;

  /// Whether both have the same position and last moves, on boards of one size.
  bool is_like(const MoveDescriber& other) const;

  /// One that cannot be played counts as a pass.
  void play(Move move);

 private:
  unsigned look(Point point, int across, int down, Color mover, bool counts_liberties) const;

  Grid grid_;
  ReadingBoard board_;
  std::array<Point, 2> recent_{kPass, kPass};
  int moves_ = 0;
};

/// The sum of the log odds of all moves but passes.
double log_odds(const Board& start, std::span<const Move> moves);

/// The log odds that the first of two lines of one length was played, and not the second. It takes
/// milliseconds, because it also weighs the moves that each line passes over, such as an atari that is not
/// answered.
double compare_lines(const Board& start, std::span<const Move> one, std::span<const Move> other);

}  // namespace sgfkit::go
