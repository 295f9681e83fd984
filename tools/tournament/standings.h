// Scores, tie-breaks and places.
#pragma once

#include "tools/stats/ratings.h"
#include "tools/tournament/event.h"

namespace sgfkit::tools {

struct System {
  std::string name = "swiss";      ///< Or "round-robin", or "mcmahon".
  std::vector<std::string> order;  ///< Some of criterion_names(); empty for the system's own.
  std::string bar;                 ///< McMahon: the rank above which all start alike.
  std::string floor;
  std::string anchor;  ///< For ratings.

  std::vector<std::string> criteria() const;
};

std::vector<std::string> criterion_names();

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
  std::vector<const Bout*> games;  ///< By round.

  /// For one of criterion_names().
  go::Amount value(std::string_view criterion) const;
  go::Color color_in(const Bout& game) const {
    return game.players.black == name ? go::Color::Black : go::Color::White;
  }
};

/// In order. Refers to the event's bouts. Throws UsageError or InputError.
class Standings {
 public:
  Standings(const Event& event, const System& system);

  const std::vector<Standing>& lines() const { return lines_; }
  const std::vector<std::string>& criteria() const { return criteria_; }

  /// A game as the cross-table has it: "3+/b" is a win with Black against line 3, "3-/w2" a loss giving two
  /// stones, "0+" a bye, and "3?" a game without a result.
  std::string cell(const Standing& line, const Bout& game) const;

 private:
  const Standing* opponent_of(const Standing& line, const Bout& game) const;
  void add_tie_breaks(int rounds);
  void rank(std::span<Standing> tied, std::span<const std::string> criteria, int first_place);
  void index();

  std::vector<Standing> lines_;
  std::vector<std::string> criteria_;
  std::map<std::string, std::size_t> line_of_;
};

}  // namespace sgfkit::tools
