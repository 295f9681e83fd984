#pragma once

#include "tools/run/filter.h"
#include "tools/tournament/event.h"

namespace sgfkit::tools {

struct RulingOptions {
  bool illegal_loses = false;
  bool keeps_boards = false;  ///< Of every game, and not only of those to review.
};

/// Rules on one record by itself. A recorded result stands until the director says otherwise.
Bout rule_on(const sgf::Record& record, const Filter& filter, const RulingOptions& options);

}  // namespace sgfkit::tools
