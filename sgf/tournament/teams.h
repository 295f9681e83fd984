// The table of a team event.
#pragma once

#include "sgf/tournament/criteria.h"

namespace sgfkit::sgf {

struct TeamCriterion {
  enum class Kind : std::uint8_t { Matches, Boards, Sos, Rating };

  Kind kind{};
  int top = 0;  ///< Counts only so many boards from the top, unless it is 0.
};

struct TeamOptions {
  std::vector<TeamCriterion> order{
      {TeamCriterion::Kind::Matches}, {TeamCriterion::Kind::Boards}, {TeamCriterion::Kind::Sos}};
  int size = 0;                      ///< The boards of a full match; 0 for as many as each has.
  std::vector<std::string> names{};  ///< Of teams that are in the table even without a game.
  std::vector<std::pair<std::string, int>> byes{};  ///< With their rounds.
};

struct TeamStanding {
  struct TeamMatch {
    int round = 0;
    const TeamStanding* opponent = nullptr;  ///< Null for a bye.
    int half_points = 0;                     ///< On the boards, as is the next.
    int opponents_half_points = 0;
    int boards = 0;
    int points = 0;        ///< 2 for more than half the boards, 1 for half.
    bool is_open = false;  ///< A game lacks its result, or is up for review.
  };

  std::string name;
  int place = 0;
  int number = 0;
  int match_points = 0;
  int sos = 0;
  std::map<int, int> half_points_by_board;  ///< Board 0 has the games whose board is unknown.
  std::vector<int> ratings;                 ///< Of those who played its first match.
  std::vector<TeamMatch> matches;           ///< By round.

  go::Amount value(TeamCriterion criterion) const;
};

/// Gives each game the teams that the roster names, and remarks on players without one.
void assign_teams(Event& event);

/// A match is the games between two teams in one round. Throws TournamentError if there is none.
class TeamStandings {
 public:
  TeamStandings(const Event& event, TeamOptions options);
  TeamStandings(const TeamStandings&) = delete;
  TeamStandings& operator=(const TeamStandings&) = delete;

  const std::vector<TeamStanding*>& lines() const { return lines_; }
  const std::vector<TeamCriterion>& criteria() const { return options_.order; }

 private:
  void add_matches(const Event& event);
  void rank();

  TeamOptions options_;
  std::map<std::string, TeamStanding> teams_;
  std::vector<TeamStanding*> lines_;
};

}  // namespace sgfkit::sgf
