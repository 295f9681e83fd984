// A board with its history: which moves are legal, and who has taken what.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "sgfkit/go/board.h"
#include "sgfkit/go/rules.h"
#include "sgfkit/go/types.h"

namespace sgfkit::go {

enum class Verdict : std::uint8_t {
  Legal,
  Cycle,  ///< Legal, but it brings back an earlier position.
  OffBoard,
  Occupied,
  Suicide,
  Ko,
  Superko,
};

constexpr bool is_legal(Verdict verdict) { return verdict == Verdict::Legal || verdict == Verdict::Cycle; }

/// A game is a series of steps, each a move or a setup. Either player may move at any time. A function
/// throws std::invalid_argument for a move that is neither Black's nor White's or a setup off the board, and
/// std::out_of_range for a step that the game lacks.
class Game {
 public:
  /// Throws std::invalid_argument unless `size.valid()`.
  explicit Game(Size size = {}, const Rules& rules = {});

  /// Starts again, keeping the memory. Throws like the constructor.
  void reset(Size size, const Rules& rules);

  /// Plays a move if it is legal, and otherwise changes nothing.
  Verdict play(Move move);

  /// Plays stones for as long as their verdict is Legal, and returns how many that was. It also stops at a
  /// pass, and at a move that is nobody's. Faster than playing them one by one.
  std::size_t play_stones(std::span<const Move> moves);

  /// Plays a move whatever the verdict, as a record has it: a stone replaces one that is in its way, and a
  /// move off the board counts as a step that changes nothing.
  Verdict force(Move move);

  /// Adds and removes stones as one step that captures nothing.
  void setup(std::span<const Placement> placements);

  /// Takes back steps until at most `count` are left.
  void rewind(std::size_t count);

  const Board& board() const { return board_; }
  const Rules& rules() const { return rules_; }

  /// For the moves to come, and for counting.
  void set_rules(const Rules& rules) { rules_ = rules; }

  /// The stones taken by each player. Those lost by suicide count for the opponent.
  const PerColor<int>& captures() const { return captures_; }

  std::size_t steps() const { return steps_; }

  /// The move of a step, counted from 0. Its colour is None for a setup.
  Move move(std::size_t step) const { return after(step).move; }

  /// What a step did to the board, in order.
  std::span<const Change> changes(std::size_t step) const {
    return {changes_.data() + (&after(step) - 1)->changes_end, changes_.data() + after(step).changes_end};
  }

 private:
  /// The position after a step.
  struct Entry {
    std::uint64_t hash = 0;
    std::uint32_t changes_end = 0;
    Move move;
  };

  class VectorRun;

  const Entry& after(std::size_t step) const {
    if (step >= steps_) [[unlikely]]
      refuse_step();
    return history_[step + 1];
  }

  [[noreturn]] static void refuse_step();
  void put_down(std::span<const Move> moves);
  Verdict judge_stone(Move move, std::size_t first_lifted);
  Verdict judge_repetition(Color mover) const;
  bool occurred(std::uint64_t hash, Color mover) const;
  Entry* add_steps(std::size_t count);
  void record(Move move);
  void index_late_positions(std::size_t first);
  void remember_removal(Point point, Color color);

  Board board_;
  Rules rules_;
  PerColor<int> captures_;
  std::size_t steps_ = 0;
  std::size_t removals_ = 0;    // of stones, those that were taken back included
  std::vector<Entry> history_;  // the empty board, an entry for each step, and room for more
  std::vector<Change> changes_;
  Board::Rows vacated_{};  // where each colour has ever been taken off
  std::unordered_map<std::uint64_t, std::size_t> late_positions_;  // keeps very long games linear
};

}  // namespace sgfkit::go
