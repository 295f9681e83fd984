#include "sgf/analysis/search/continuations.h"

#include <algorithm>

namespace sgfkit::sgf {

void Continuations::add(const go::Match& match, const std::optional<Result>& result) {
  const go::Color black = match.colors_swapped ? go::Color::White : go::Color::Black;
  all_.add(result, black);
  if (match.next) moves_[{match.next->point, match.next->color}].add(result, black);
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
