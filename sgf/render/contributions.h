// What each copy has brought to a merged record.
#pragma once

#include "sgf/analysis/merging/group_merger.h"
#include "sgf/render/json.h"

namespace sgfkit::sgf {

/// "gives EV, 2 comments", or why it is not merged; or nothing.
std::string describe_contribution(const Contribution& contribution);

/// One line for each property on which a copy gave way, but for those of the group's own conflicts.
std::vector<std::string> describe_merge_conflicts(const CopyGroup& group, const Contributions& contributions);

void add_contribution(const Contribution& contribution, JsonLine& line);

}  // namespace sgfkit::sgf
