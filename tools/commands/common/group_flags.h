// --by, for the commands that put games into groups.
#pragma once

#include "sgf/index/blocks/block_reader.h"
#include "sgf/render/statistics.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {

class GroupFlags {
 public:
  Option option() {
    return {"--by", "KEYS",
            "Group by one or two of: year, decade, komi, handicap, rank, rank-difference, rules, size, "
            "event, opening, player, opponent, color, outcome, month, time, or any SGF property such as PC",
            &keys_};
  }

  bool is_given() const { return !keys_.empty(); }

  /// Throws UsageError.
  Grouping parse(const FilterOptions& filter, Sink& out);

 private:
  std::vector<std::string> keys_;
};

/// What an index must give for these keys.
IndexNeeds index_needs(const Grouping& grouping);

}  // namespace sgfkit::tools
