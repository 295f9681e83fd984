// Which server a record comes from, and what that changes beyond single values.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

Server identify_server(const Record& record);

/// Changes the axes on which a server's rules differ from those that its records name.
void adapt_rules_to_server(Record& record);

/// Whether Fox says that the game was played under a variant of its own, in which prisoners count for more.
bool is_fox_variant(const Record& record);

}  // namespace sgfkit::sgf
