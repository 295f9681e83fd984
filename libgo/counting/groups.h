// Which living groups have two eyes, and which of their points are no points at all.
// The method follows the one that David Wu describes for goscorer.
#pragma once

#include "libgo/counting/survey.h"

namespace sgfkit::go {

struct Groups {
  explicit Groups(const Survey& survey);

  /// For each stone and each claimed point, the eyes of its group. Fewer than two means seki.
  Plane<int> eyes;

  /// False eyes that their owner must fill once the neutral points are gone.
  Plane<Flag> must_fill;

  /// How many groups with two eyes each player has.
  PerColor<int> independent;
};

}  // namespace sgfkit::go
