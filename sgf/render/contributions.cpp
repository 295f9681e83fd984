#include "sgf/render/contributions.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kWidestValue = 60;

bool is_listed(const CopyGroup& group, std::string_view property) {
  constexpr auto kProperties = std::to_array<std::string_view>({"PB", "PW", "DT", "KM", "HA", "RE"});
  const auto field = std::ranges::find(kProperties, property) - kProperties.begin();
  return field < std::ssize(kProperties) &&
         std::ranges::count(group.conflicts, static_cast<ComparedField>(field)) > 0;
}

std::string shown(const std::string& value) {
  return value.empty() ? "none" : shorten(printable(value), kWidestValue);
}

}  // namespace

std::string describe_contribution(const Contribution& contribution) {
  constexpr auto kObstacles = std::to_array<std::string_view>(
      {"", "one of the two cannot be read whole",
       "one of the two has too many moves, or too many nodes without a move",
       "it shares too few moves with the first", "stones are set up during the game, and the two differ",
       "the merged record would be read otherwise, or have new errors"});
  if (contribution.obstacle != Contribution::Obstacle::None)
    return fmt::format("kept too, and not merged: {}", name_in(kObstacles, contribution.obstacle));
  std::vector<std::string> parts;
  if (!contribution.headers.empty()) parts.push_back(fmt::format("{}", fmt::join(contribution.headers, " ")));
  for (const auto& [count, noun] : {std::pair{contribution.moves, "more move"},
                                    {contribution.variations, "variation"},
                                    {contribution.comments, "comment"},
                                    {contribution.marks, "other value"}}) {
    if (count > 0) parts.push_back(counted(count, noun));
  }
  if (parts.empty()) return "";
  return fmt::format(
      "gives {}{}", fmt::join(parts, ", "),
      contribution.has_turned_comments ? "; its comments still name its own points and colours" : "");
}

std::vector<std::string> describe_merge_conflicts(const CopyGroup& group,
                                                  const Contributions& contributions) {
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < contributions.size(); ++index) {
    const std::optional<Contribution>& contribution = contributions[index];
    if (!contribution) continue;
    std::map<std::string_view, std::size_t> counts;
    for (const MergeConflict& conflict : contribution->conflicts) ++counts[conflict.property];
    for (const auto& [property, move, kept, other] : contribution->conflicts) {
      const auto count = counts.extract(property);
      if (count.empty() || is_listed(group, property)) continue;
      lines.push_back(fmt::format(
          "{}{}: {} is kept; {} in {}{}", property, move > 0 ? fmt::format(" at move {}", move) : "",
          shown(kept), shown(other), label(group.games[index].name),
          count.mapped() > 1 ? fmt::format("; and in {}", counted(count.mapped() - 1, "more place")) : ""));
    }
  }
  return lines;
}

void add_contribution(const Contribution& contribution, JsonLine& line) {
  line.object("merged").field("obstacle", name_in(kObstacleNames, contribution.obstacle)).list("headers");
  for (const std::string& name : contribution.headers) line.field("", name);
  line.close().field("moves", contribution.moves).field("variations", contribution.variations);
  line.field("comments", contribution.comments).field("other_values", contribution.marks).list("conflicts");
  for (const auto& [property, move, kept, other] : contribution.conflicts)
    line.object()
        .field("property", property)
        .field("move", move)
        .field("kept", kept)
        .field("other", other)
        .close();
  line.close().close();
}

}  // namespace sgfkit::sgf
