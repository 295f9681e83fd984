// What was played next, in the games that match.
#pragma once

#include <map>

#include "tools/output/diagram.h"
#include "tools/stats/tally.h"

namespace sgfkit::tools {

class Continuations {
 public:
  /// `black` is the colour that the game's player of the pattern's black stones had.
  void add(std::optional<go::Move> next, const std::optional<sgf::Result>& result, go::Color black);
  void merge(const Continuations& other);

  /// The board with a letter on each of the commonest continuations.
  Diagram diagram(const go::Board& board) const;

  /// A line for each letter, with its games and Black's win rate.
  std::vector<std::string> legend(go::Size size) const;

  std::int64_t games() const { return all_.games; }

 private:
  using Key = std::pair<go::Point, go::Color>;

  /// The commonest first, each with its letter. A point keeps one letter for both colours.
  std::vector<std::pair<char, Key>> lettered() const;

  std::map<Key, Outcomes> moves_;
  Outcomes all_;
};

}  // namespace sgfkit::tools
