// What an index knows of a game, in place of its tree and its moves.
#pragma once

#include "libgo/pattern.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct IndexedFacts {
  go::PerColor<int> captures;
  int ko_fights = 0;
  std::optional<go::PatternMatch> match;  ///< If a search was asked for.
  std::string_view copy_details;          ///< As CopyDetails::pack() gives them, if they were asked for.
};

/// On the main line of a playable record.
inline go::PerColor<int> captures_in(const Record& record) {
  return record.indexed != nullptr ? record.indexed->captures : record.game.captures();
}

}  // namespace sgfkit::sgf
