// Turns games into batches of positions in a random order, in bounded memory.
#pragma once

#include <functional>

#include "libgo/cell_board.h"
#include "libgo/random.h"
#include "sgf/analysis/training/training_game.h"

namespace sgfkit::sgf {

struct ShuffleOptions {
  go::Size size;
  std::size_t batch = 256;
  std::optional<std::uint64_t> seed{};  ///< Without one, the positions keep their order.
  std::optional<std::size_t>
      orientation{};  ///< Among go::kSymmetries. Without one, each position gets any that keeps the size.
  std::size_t games_held = 50'000;
  std::size_t positions_held = 100'000;
};

/// For each position, a byte for each point, row by row, or one number. Signs are +1 for the player to move.
struct PositionBatch {
  static constexpr int kMostLiberties = 8;
  static constexpr std::size_t kRecentMoves = 8;

  std::size_t positions = 0;
  std::vector<std::int8_t> stones;
  std::vector<std::int8_t> liberties;  ///< Of each stone's chain, up to kMostLiberties.
  std::vector<std::int8_t> recent;     ///< 1 for the last move, 2 for the one before, and so on.
  std::vector<std::int8_t> legal;      ///< It minds ko, but no longer repetition.
  std::vector<std::int8_t> ownership;
  std::vector<std::int64_t> next_move;  ///< The point's place in the rows; for a pass, the number of points.
  std::vector<std::int8_t> to_move;     ///< +1 for Black.
  std::vector<std::int8_t> winner;
  std::vector<std::int8_t> has_ownership;
};

/// Games wait in one pool, and the positions of those that are drawn from it in another.
class Shuffler {
 public:
  Shuffler(const ShuffleOptions& options, std::function<void(PositionBatch batch)> take);

  /// It must be on a board of that size, and have no illegal move.
  void add(TrainingGame game);

  /// Hands over all the rest. The last batch may be short.
  void finish();

 private:
  /// Beside its points, each of which is a byte: two bits for the stone, two for the owner, and four for the
  /// liberties or, on an empty point, whether it is legal.
  struct Position {
    std::array<std::int16_t, PositionBatch::kRecentMoves> recent{};  // cells, or -1
    std::int16_t next = -1;
    go::Color mover = go::Color::None;
    go::Color winner = go::Color::None;
    bool has_owners = false;
  };

  void unfold(const TrainingGame& game);
  void count_liberties(std::span<const int> changed);
  void hold(const Position& position, const TrainingGame& game, int ko);
  void emit(std::size_t slot);
  std::uint8_t* points_of(std::size_t slot) { return &points_[slot * board_.cells().size()]; }

  ShuffleOptions options_;
  std::function<void(PositionBatch)> take_;
  go::Random random_;
  std::vector<TrainingGame> games_;
  std::vector<Position> positions_;
  std::vector<std::uint8_t> points_;
  PositionBatch batch_;

  std::vector<std::vector<std::int16_t>> sources_;  // for each orientation, the cell that each point shows
  std::vector<std::vector<std::int16_t>> places_;   // and the other way round
  go::CellBoard board_;
  std::vector<std::uint8_t> liberties_;  // by cell, as are the next two
  std::vector<std::uint8_t> owners_;
  std::vector<std::uint8_t> scratch_;
};

}  // namespace sgfkit::sgf
