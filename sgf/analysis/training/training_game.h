// As much of a game as training on its positions needs.
#pragma once

#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

enum class OwnershipSource : std::uint8_t {
  Marks,  ///< Only from a record's own territory marks.
  Count,  ///< Otherwise from our count or estimate, which takes milliseconds.
};

struct TrainingGame {
  /// The record must be playable.
  TrainingGame(const Record& record, OwnershipSource source);

  std::string packed_game;
  go::Color winner = go::Color::None;
  bool allows_suicide = false;
  std::vector<go::Color> owners;  ///< Of each point at the end, row by row. Empty if unknown.
};

}  // namespace sgfkit::sgf
