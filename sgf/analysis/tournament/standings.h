// Scores, tie-breaks and places.
#pragma once

#include "sgf/analysis/statistics/ratings.h"
#include "sgf/analysis/tournament/event.h"

namespace sgfkit::sgf {

enum class TournamentSystem : std::uint8_t { Swiss, RoundRobin, McMahon };
enum class Criterion : std::uint8_t { Score, Wins, Sos, Sosos, Sodos, Direct };

struct StandingsOptions {
  TournamentSystem system = TournamentSystem::Swiss;
  std::vector<Criterion> order{};  ///< Empty for the system's own.
  Rank bar{Rank::Kind::Dan, 9};    ///< McMahon: stronger players start as this rank.
  Rank floor{Rank::Kind::Kyu, 30};
  std::optional<Anchor> anchor{};

  std::vector<Criterion> criteria() const;
};

struct Standing {
  std::string name;
  Player player;
  int place = 0;   ///< Shared by those whom no criterion separates.
  int number = 0;  ///< The line of the table, by which opponents are named.
  int wins = 0;    ///< With byes.
  int losses = 0;
  int draws = 0;
  go::Amount start;
  go::Amount score;
  go::Amount sos;
  go::Amount sosos;
  go::Amount sodos;
  go::Amount direct;  ///< Points among those who are tied so far, if they have all met.
  Rating rating;
  std::vector<const EventGame*> games;  ///< By round.

  go::Amount value(Criterion criterion) const;
  /// 2 for a win, 1 for a draw.
  int half_points(const EventGame& game) const;

  go::Color color_in(const EventGame& game) const {
    return game.players.black == name ? go::Color::Black : go::Color::White;
  }
};

/// In order. Refers to the event's games. Throws TournamentError.
class Standings {
 public:
  Standings(const Event& event, const StandingsOptions& options);

  const std::vector<Standing>& lines() const { return lines_; }
  const std::vector<Criterion>& criteria() const { return criteria_; }

  /// Whether a player has a game that gives a rating.
  bool is_rated(const std::string& name) const {
    return line_of_.contains(name) && lines_[line_of_.at(name)].rating.pool > 0;
  }

  /// Null for a bye.
  const Standing* opponent_of(const Standing& line, const EventGame& game) const;

 private:
  void add_tie_breaks(int rounds);
  void rank(std::span<Standing> tied, std::span<const Criterion> criteria, int first_place);
  void index();

  std::vector<Standing> lines_;
  std::vector<Criterion> criteria_;
  std::map<std::string, std::size_t> line_of_;
};

}  // namespace sgfkit::sgf
