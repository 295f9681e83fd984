// Bradley-Terry ratings on the Elo scale.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "sgf/analysis/statistics/advantage.h"

namespace sgfkit::sgf {

/// Who scored how much against whom. A win is two half points, and a draw one for each.
class HeadToHead {
 public:
  /// An opponent, and how the games against them began.
  struct Encounter {
    std::string opponent;
    go::Color color = go::Color::None;  ///< The player's own. None in an even game, where it does not matter.
    Advantage advantage{};

    auto operator<=>(const Encounter&) const = default;
  };

  using Scores = std::map<Encounter, std::int64_t>;

  /// Ignores a game without two different names. None as the winner means a draw.
  void add_game(const std::string& black, const std::string& white, go::Color winner,
                Advantage advantage = {});
  void add(const std::string& player, const Encounter& encounter, std::int64_t half_points);
  void merge(const HeadToHead& other);

  const Scores& scores_of(const std::string& player) const;
  const std::map<std::string, Scores>& all() const { return scores_; }

 private:
  std::map<std::string, Scores> scores_;  // both players of a pair have an entry
};

struct Rating {
  double value = NAN;
  double margin = NAN;  ///< Half the width of the 95% interval.

  /// Ratings compare only within a pool of players who are linked by games. The largest is 1.
  int pool = 0;
};

using Ratings = std::map<std::string, Rating>;

/// The player to whom the others are rated.
struct Anchor {
  std::string name;
  double rating = 0;
};

/// Each pool averages 0, except the anchor's, if they played. Handicap and komi are allowed for, by a worth
/// that is fitted too. A weak prior keeps a player who won every game finite.
Ratings fit_ratings(const HeadToHead& head_to_head, const std::optional<Anchor>& anchor = {});

}  // namespace sgfkit::sgf
