// What FF[4] asks of a record beyond its grammar. Each function takes a playable record whose tree is sound
// and has no repeated properties. What cannot stay goes into XO.
#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Rewrites VW, L and M of the older formats. Must come before FF is changed.
std::vector<Edit> convert_old_properties(const Record& record);

/// Gives each value the form of its property, and takes out those that have none.
std::vector<Edit> conform_values(const Record& record);

/// Moves properties to where they may stand: one node of game information on a path, and no setup beside a
/// move.
std::vector<Edit> conform_nodes(const Record& record);

}  // namespace sgfkit::sgf
