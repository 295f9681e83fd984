// The keys by which games are grouped.
#pragma once

#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "tools/output/datum.h"
#include "tools/run/filter.h"

namespace sgfkit::tools {

std::vector<std::string> key_names();

/// A value for each key; null is a group like any other.
using GroupKey = std::vector<Datum>;

/// A group that a game counts in. With a player's key, that is one for each player.
struct Membership {
  GroupKey key;
  go::Color side = go::Color::None;
};

class Grouping {
 public:
  /// Takes some of key_names(). Throws UsageError for more than two.
  explicit Grouping(std::vector<std::string> keys = {});

  const std::vector<std::string>& keys() const { return keys_; }

  /// Whether a group is about one player, who has wins and losses.
  bool has_sides() const { return has_sides_; }

  std::vector<Membership> groups_of(const sgf::Record& record, const Filter& filter) const;

  /// Numbers by size, ranks by strength, texts by their bytes, and unknown last.
  bool precedes(const GroupKey& one, const GroupKey& other) const;

 private:
  std::vector<std::string> keys_;
  std::vector<std::size_t> indices_;
  bool has_sides_ = false;
};

}  // namespace sgfkit::tools
