// The evidence by which names are joined, the surest first. Each returns the links that it has left in doubt.
#pragma once

#include "sgf/analysis/players/name_sets.h"

namespace sgfkit::sgf {

/// One record of a game, with its players in the colours of the game's other records.
struct NamedCopy {
  go::PerColor<NameSets::Name> players;
  GameName game;
};

/// The records of a game that differ in their names.
using MixedGame = std::vector<NamedCopy>;

std::vector<NameLink> join_spellings(NameSets& sets);
std::vector<NameLink> join_copies(const std::vector<MixedGame>& games, NameSets& sets);

}  // namespace sgfkit::sgf
