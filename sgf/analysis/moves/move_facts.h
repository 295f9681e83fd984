// What each move of a record did.
#pragma once

#include <functional>

#include "sgf/analysis/moves/clocks.h"

namespace sgfkit::sgf {

struct MoveFacts {
  int number = 0;  ///< From 1 along its line.
  go::Move move;
  int captured = 0;                ///< Of the opponent's stones.
  std::optional<int> liberties{};  ///< Of its chain, afterwards. Empty without a stone.
  bool gives_atari = false;        ///< An opponent's chain beside it has one liberty left.
  bool takes_ko = false;
  std::optional<Code> error{};  ///< What check finds wrong with it. One that cannot be read stands as a pass.
  std::optional<std::size_t> node{};  ///< Empty for the first of two moves in one node.
  ClockReading clock{};
  std::optional<double> seconds{};
  std::string comment{};
  std::span<const int> branches{};  ///< As VariationWalker gives them.
};

/// The record must be playable. The main line comes first, and is all where the tree has_too_many_forks().
void for_each_move(const Record& record, bool with_variations,
                   const std::function<void(const MoveFacts&)>& take);

}  // namespace sgfkit::sgf
