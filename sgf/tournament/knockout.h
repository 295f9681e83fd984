// A knockout: who met whom in which round, and who went on.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// The games of two players in one round.
struct Tie {
  int round = 0;
  std::array<std::string, 2> players{};  ///< The one who leads comes first.
  std::array<int, 2> half_points{};
  std::vector<std::size_t> games{};  ///< Indices into the event's.
  bool is_playoff = false;           ///< Both are out already, and play for a place.
  bool ends_all = false;             ///< It is in the round of the final.

  bool is_decided_by_last_game = false;  ///< As is a double elimination's final after 1–1.

  bool is_decided() const { return half_points[0] != half_points[1] || is_decided_by_last_game; }
};

/// Gives the games their rounds, counted back from the final, so that seeds enter late. The order of a
/// player's games comes from their dates, and from words such as "Semi-final" or the number in RO.
void assign_stages(std::vector<EventGame>& games);

/// By round, and within it so that the ties which feed one tie stand together. Puts up for review the games
/// of a player who is out, and adds the gaps of the bracket to the event.
std::vector<Tie> find_ties(Event& event);

/// For each player, the round in which they went out, and a half for winning a playoff. Those who are still
/// in have one more than the last round.
std::map<std::string, go::Amount> stages_reached(const std::vector<Tie>& ties);

}  // namespace sgfkit::sgf
