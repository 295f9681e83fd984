#include "tools/commands/common/group_flags.h"

#include "sgf/analysis/common/clock.h"
#include "sgf/analysis/common/properties.h"
#include "tools/flags/spelling.h"

namespace sgfkit::tools {

Grouping GroupFlags::parse(const FilterOptions& filter, Sink& out) {
  for (std::string& key : keys_) {
    if (!is_property_name(key)) key = resolve_choice("--by", key, choices(kStatKeyNames));
  }
  if (keys_.size() > 2 || (keys_.size() == 2 && keys_[0] == keys_[1]))
    throw UsageError("--by takes one key, or two that differ");
  Grouping grouping = parse_keys(std::vector<std::string_view>(keys_.begin(), keys_.end())).value();
  grouping.takes_side = filter.takes_side;
  if (!filter.player.empty() && !filter.takes_side && grouping.has_sides() &&
      std::ranges::count(grouping.keys, StatKey::Player) == 0)
    out.warn_about(
        "each game counts for both of its players; --as NAME, in place of --player, takes only that player's "
        "side");
  return grouping;
}

IndexNeeds index_needs(const Grouping& grouping) {
  const auto has = [&](StatKey key) { return std::ranges::count(grouping.keys, key) > 0; };
  IndexNeeds needs{.steps = has(StatKey::Opening) ? OpeningKey().size() : 0,
                   .properties = grouping.properties};
  std::erase(needs.properties, "");
  if (has(StatKey::Time))
    needs.properties.insert(needs.properties.end(), kOvertimeProperties.begin(), kOvertimeProperties.end());
  return needs;
}

}  // namespace sgfkit::tools
