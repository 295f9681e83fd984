// Tallies by group.
#pragma once

#include <map>

#include "sgf/analysis/statistics/grouping.h"
#include "sgf/analysis/statistics/ratings.h"
#include "sgf/analysis/statistics/tally.h"

namespace sgfkit::sgf {

/// One game, as far as statistics care.
struct GameSample {
  GameSample(const Record& record, const Grouping& grouping, const Filter& filter)
      : facts(record), groups(grouping.groups_of(record, filter)) {}

  GameFacts facts;
  std::vector<Membership> groups;
};

struct Statistics {
  /// Where the only key is the player, it also keeps who beat whom.
  void add(const GameSample& game, const Grouping& grouping);
  void merge(const Statistics& other);

  std::map<GroupKey, Tally> groups;
  HeadToHead head_to_head;
};

}  // namespace sgfkit::sgf
