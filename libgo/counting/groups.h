// Which living groups have two eyes, and which of their points are no points at all.
// The method follows the one that David Wu describes for goscorer.
#pragma once

#include <span>

#include "libgo/counting/survey.h"

namespace sgfkit::go {

struct Groups {
  explicit Groups(const Survey& survey);

  /// For each stone and each claimed point, the eyes of its group.
  Plane<int> eyes;

  /// The same cells, of the groups with fewer than two eyes that touch a dame or an enemy one.
  Plane<Flag> in_seki;

  /// False eyes that their owner must fill once the neutral points are gone.
  Plane<Flag> must_fill;

  /// How many groups with two eyes each player has.
  PerColor<int> independent;
};

/// The eyes of one enclosed space: 0, 1 or 2, by shape and without reading; doubt favours the defender, whose
/// stones are given as alive. `space` is a connected set of empty points and dead stones with one claimant.
int count_eyes(const Survey& survey, std::span<const Cell> space, const Plane<Flag>& false_points);

}  // namespace sgfkit::go
