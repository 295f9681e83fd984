// How many eyes one enclosed space is worth.
#pragma once

#include <span>

#include "libgo/counting/survey.h"

namespace sgfkit::go {

/// 0, 1 or 2, by shape and without reading; doubt favours the defender, whose stones are given as alive.
/// `space` is a connected set of empty points and dead stones with one claimant.
int count_eyes(const Survey& survey, std::span<const Cell> space, const Plane<Flag>& false_points);

}  // namespace sgfkit::go
