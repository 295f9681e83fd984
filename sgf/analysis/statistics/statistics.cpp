#include "sgf/analysis/statistics/statistics.h"

namespace sgfkit::sgf {

void Statistics::add(const GameSample& game, const Grouping& grouping) {
  for (const Membership& group : game.groups) groups[group.key].add(game.facts, group.side);
  if (!grouping.is_by_player() || (game.facts.end != GameEnd::Draw && game.facts.winner == go::Color::None))
    return;
  const auto* const black = std::get_if<std::string>(&game.groups.front().key.front());
  const auto* const white = std::get_if<std::string>(&game.groups.back().key.front());
  if (black != nullptr && white != nullptr) head_to_head.add_game(*black, *white, game.facts.winner);
}

void Statistics::merge(const Statistics& other) {
  for (const auto& [key, tally] : other.groups) groups[key].merge(tally);
  head_to_head.merge(other.head_to_head);
}

}  // namespace sgfkit::sgf
