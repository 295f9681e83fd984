// Turns a record to the orientation in which books print games.
#pragma once

#include "libgo/symmetry.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Puts the first move into the top right corner, nearer the right side, and the first one that then has a
/// choice towards the top. Handicap stones stay where they are. The record must be playable.
go::Symmetry standard_orientation(const Record& record);

/// For every point of every known property, in all variations.
std::vector<Edit> turn_points(const Record& record, go::Symmetry symmetry);

}  // namespace sgfkit::sgf
