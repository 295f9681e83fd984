// Which of two copies that differ in their moves has them right.
#pragma once

#include "sgf/analysis/copies/fingerprint.h"
#include "sgf/analysis/editing/difference.h"

namespace sgfkit::sgf {

/// How the moves of a copy differ from those of the record that is kept.
struct MoveConflict {
  /// What speaks for one line.
  enum class Ground : std::uint8_t { None, Legal, Shapes, Count };

  static constexpr double kTelling = 0.8;

  std::size_t differences = 0;
  MoveDifference first{};    ///< `a` is the kept record's. Passes are not counted.
  double probability = 0.5;  ///< That the kept record is right, if one of the two is.
  Ground ground = Ground::None;

  bool can_tell() const { return probability >= kTelling || probability <= 1 - kTelling; }
};

/// The two have the same colours. If it `is_thorough`, it looks closer where there is doubt, and counts both.
/// That takes some 50 milliseconds, where it else takes one.
MoveConflict compare_moves(const Fingerprint& kept, const Fingerprint& copy, bool is_thorough);

}  // namespace sgfkit::sgf
