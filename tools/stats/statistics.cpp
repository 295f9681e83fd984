#include "tools/stats/statistics.h"

namespace sgfkit::tools {

void Statistics::add(const Observation& game, const Grouping& grouping) {
  for (const Membership& group : game.groups) groups[group.key].add(game.facts, group.side);
  const bool drawn = game.facts.ending == static_cast<std::uint8_t>(sgf::Result::Kind::Draw);
  if (grouping.keys().size() == 1 && grouping.keys().front() == "player" &&
      (drawn || game.facts.winner != go::Color::None)) {
    encounters.add_game(game.groups[0].key[0].text, game.groups[1].key[0].text, game.facts.winner);
  }
}

void Statistics::merge(const Statistics& other) {
  for (const auto& [key, tally] : other.groups) groups[key].merge(tally);
  encounters.merge(other.encounters);
}

}  // namespace sgfkit::tools
