// A main line by itself, and changes to its moves.
#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct MainLine {
  /// The record must be playable.
  explicit MainLine(const Record& record);
  MainLine(const go::Board& before, std::vector<go::Move> played) : start(before), moves(std::move(played)) {}

  go::Board start;              ///< With the stones that are set up before the first move.
  std::vector<go::Move> moves;  ///< With passes. Move N is at N - 1.
  bool has_later_setup = false;
};

/// Row by row.
std::vector<go::Move> stones_of(const go::Board& board);

/// A game in which some stones are set up.
go::Game game_from(go::Size size, std::span<const go::Move> stones, const go::Rules& rules = {});

/// Numbers are those of the line before any change.
struct MoveChange {
  enum class Kind : std::uint8_t { Insert, Replace, Remove };

  Kind kind{};
  int number = 0;  ///< An insertion goes before this move, with the colour whose turn it is.
  go::Point point = go::kPass;

  bool operator==(const MoveChange&) const = default;
};

/// The changes must be in the order of their numbers, insertions first.
std::vector<go::Move> changed_moves(const std::vector<go::Move>& moves, std::span<const MoveChange> changes);

/// The colour of the first move that is inserted before a number.
go::Color color_before(const std::vector<go::Move>& moves, int number);

}  // namespace sgfkit::sgf
