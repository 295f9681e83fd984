#include "sgf/analysis/search/frequencies.h"

namespace sgfkit::sgf {

void Frequencies::add(const std::vector<Membership>& memberships, const std::optional<Result>& result,
                      const go::PatternMatch* match) {
  for (const auto& [key, side] : memberships) {
    Frequency& group = groups[key];
    ++group.games;
    if (match == nullptr) continue;
    group.found.add(result, side != go::Color::None ? side : match->placing.see(go::Color::Black));
    group.completed += side != go::Color::None && match->mover == side ? 1 : 0;
  }
}

void Frequencies::merge(const Frequencies& other) {
  for (const auto& [key, part] : other.groups) {
    Frequency& group = groups[key];
    group.games += part.games;
    group.found.merge(part.found);
    group.completed += part.completed;
  }
}

}  // namespace sgfkit::sgf
