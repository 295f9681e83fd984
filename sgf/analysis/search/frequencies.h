// How common a pattern is in each group of games.
#pragma once

#include "libgo/pattern.h"
#include "sgf/analysis/statistics/statistics.h"

namespace sgfkit::sgf {

struct Frequency {
  std::int64_t games = 0;  ///< All of the group.
  Outcomes found;  ///< Those with the pattern: for the group's player, or else whoever has its black stones.
  std::int64_t completed = 0;  ///< Those in which the group's player made the move that completed it.
};

struct Frequencies {
  /// `match` is null for a game without the pattern.
  void add(const std::vector<Membership>& memberships, const std::optional<Result>& result,
           const go::PatternMatch* match);
  void merge(const Frequencies& other);

  std::map<GroupKey, Frequency> groups;
};

}  // namespace sgfkit::sgf
