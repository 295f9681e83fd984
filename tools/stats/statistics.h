// Tallies by group.
#pragma once

#include <map>

#include "tools/stats/grouping.h"
#include "tools/stats/ratings.h"
#include "tools/stats/tally.h"

namespace sgfkit::tools {

/// One game, as far as statistics care.
struct Observation {
  Observation(const sgf::Record& record, const Grouping& grouping, const Filter& filter)
      : facts(record), groups(grouping.groups_of(record, filter)) {}

  GameFacts facts;
  std::vector<Membership> groups;
};

struct Statistics {
  /// Where the only key is the player, it also keeps who beat whom.
  void add(const Observation& game, const Grouping& grouping);
  void merge(const Statistics& other);

  std::map<GroupKey, Tally> groups;
  Encounters encounters;
};

/// Reads what `stats --json` printed for each shard, and sets `grouping` to theirs. Throws InputError.
Statistics merge_files(const std::vector<std::string>& paths, Grouping& grouping);

}  // namespace sgfkit::tools
