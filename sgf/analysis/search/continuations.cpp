#include "sgf/analysis/search/continuations.h"

#include <algorithm>
#include <set>

namespace sgfkit::sgf {

void Continuations::add(std::span<const go::PatternMatch> matches, const std::optional<Result>& result,
                        go::Color side) {
  const auto side_of = [&](const go::PatternMatch& match) {
    return side != go::Color::None ? side : match.colors_swapped ? go::Color::White : go::Color::Black;
  };
  if (!matches.empty()) all_.add(result, side_of(matches.front()));
  std::set<std::pair<go::Point, go::Color>> seen;
  for (const go::PatternMatch& match : matches) {
    if (match.next && seen.emplace(match.next->point, match.next->color).second)
      moves_[{match.next->point, match.next->color}].add(result, side_of(match));
  }
}

void Continuations::merge(const Continuations& other) {
  all_.merge(other.all_);
  for (const auto& [key, outcomes] : other.moves_) moves_[key].merge(outcomes);
}

std::vector<Continuation> Continuations::result() const {
  std::vector<Continuation> all;
  for (const auto& [key, outcomes] : moves_) all.push_back({{key.second, key.first}, outcomes});
  std::ranges::stable_sort(all, std::greater(), [](const Continuation& each) { return each.outcomes.games; });
  return all;
}

}  // namespace sgfkit::sgf
