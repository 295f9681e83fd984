// The players' names and ranks.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Takes out of each name what is no part of it, and fills `record.ranks`.
void translate_players(Record& record);

}  // namespace sgfkit::sgf
