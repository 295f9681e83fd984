// Scores, tie-breaks and places.
#pragma once

#include <unordered_map>

#include "sgf/tournament/criteria.h"
#include "sgf/tournament/knockout.h"

namespace sgfkit::sgf {

struct Standing {
  /// A game from this player's side.
  struct Entry {
    const EventGame* game = nullptr;
    go::Color color = go::Color::Black;
    const Standing* opponent = nullptr;  ///< Null for a bye.

    int round = 0;
    int half_points = 0;
    int stones_given = 0;  ///< Less than 0 for stones taken.
  };

  std::string name;
  Player player;
  std::string group;  ///< Empty in an event of one table.
  int place = 0;      ///< In the group. Shared by those whom no criterion separates.
  int number = 0;     ///< The line of the table, by which opponents are named.
  int wins = 0;       ///< With byes.
  int losses = 0;
  int draws = 0;
  go::Amount start;  ///< The McMahon score before the first round.
  Figures figures;
  Figures other_figures;  ///< See Criterion.
  Rating rating;
  std::vector<Entry> games;  ///< By round.

  go::Amount value(Criterion criterion) const {
    return (criterion.of_other_score ? other_figures : figures)[criterion.kind];
  }
};

/// Refers to the event's games. Throws TournamentError.
class Standings {
 public:
  Standings(const Event& event, const std::vector<Tie>& ties, StandingsOptions options);
  Standings(const Standings&) = delete;
  Standings& operator=(const Standings&) = delete;

  /// By group, and by place.
  const std::vector<Standing*>& lines() const { return lines_; }

  /// The lines of each group. An event of one table has one.
  std::vector<std::span<Standing* const>> groups() const;

  const StandingsOptions& options() const { return options_; }
  const std::vector<Criterion>& criteria() const { return options_.order; }

  /// Whether a player has a game that gives a rating.
  bool is_rated(const std::string& name) const {
    return players_.contains(name) && players_.at(name).rating.pool > 0;
  }

  /// Null for a name that is not in the table.
  const Standing* find(const std::string& name) const;

 private:
  void add_games(const Event& event);
  void rank_groups();

  StandingsOptions options_;
  std::unordered_map<std::string, Standing> players_;
  std::vector<Standing*> lines_;
};

}  // namespace sgfkit::sgf
