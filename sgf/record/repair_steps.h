// The steps of a repair. The first three give a playable record, whose tree is sound and has no repeated
// properties, what FF[4] asks beyond its grammar. What cannot stay goes into XO.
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

/// The edits that keep the bytes behind each U+FFFD of a record, once its text is written as UTF-8. A
/// property with broken characters gets an entry such as XO[bytes:PB:e5b03f e5ae3f] in its own node.
std::vector<Edit> keep_broken_bytes(const Record& record);

/// The bytes behind each U+FFFD of a field, as that entry has them, whether or not it has been written.
std::string broken_bytes_of(Field field, const Record& record);

}  // namespace sgfkit::sgf
