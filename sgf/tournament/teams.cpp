#include "sgf/tournament/teams.h"

#include <algorithm>
#include <numeric>

#include "sgf/text/fold.h"

namespace sgfkit::sgf {
namespace {

bool is_between_teams(const EventGame& game) {
  return game.counts() && !game.teams.black.empty() && !game.teams.white.empty() &&
         game.teams.black != game.teams.white;
}

int team_board_of(const EventGame& game, const Roster& roster) {
  if (game.pairing && game.pairing->team_board > 0) return game.pairing->team_board;
  // Where a substitute plays, the others move up.
  const auto [low, high] =
      std::minmax(roster.at(game.players.black).team_board, roster.at(game.players.white).team_board);
  return low > 0 ? low : high;
}

}  // namespace

go::Amount TeamStanding::value(TeamCriterion criterion) const {
  using Kind = TeamCriterion::Kind;
  if (criterion.kind == Kind::Matches) return go::Amount(match_points);
  if (criterion.kind == Kind::Sos) return go::Amount(sos);
  if (criterion.kind == Kind::Rating)
    return go::Amount(std::accumulate(ratings.begin(), ratings.end(), std::int64_t{0}) /
                      std::max<std::int64_t>(std::ssize(ratings), 1));
  int halves = 0;
  for (const auto& [board, points] : half_points_by_board)
    halves += criterion.top == 0 || (board > 0 && board <= criterion.top) ? points : 0;
  return halves_of(go::Amount(1), halves);
}

void assign_teams(Event& event) {
  std::set<std::string> without;
  std::map<std::string, std::string> first_spellings;
  for (EventGame& game : event.games) {
    if (!game.counts() || game.is_bye()) continue;
    for (const go::Color color : go::kPlayers) {
      const std::string& listed = event.roster.at(game.players[color]).team;
      if (!listed.empty()) game.teams[color] = listed;
      if (!game.pairing)
        game.teams[color] =
            first_spellings.try_emplace(text::fold(game.teams[color]), game.teams[color]).first->second;
      if (game.teams[color].empty() && without.insert(game.players[color]).second)
        event.remarks.push_back({Remark::Kind::NoTeam, game.players[color]});
    }
  }
}

TeamStandings::TeamStandings(const Event& event, TeamOptions options) : options_(std::move(options)) {
  add_matches(event);
  if (teams_.empty()) throw TournamentError(TournamentError::Kind::NoTeams);
  for (const std::string& name : options_.names) teams_[name];
  for (const auto& [name, round] : options_.byes)
    teams_[name].matches.push_back({.round = round, .points = 2});
  for (auto& [name, team] : teams_) {
    team.name = name;
    std::ranges::stable_sort(team.matches, {}, &TeamStanding::TeamMatch::round);
    for (const TeamStanding::TeamMatch& match : team.matches) team.match_points += match.points;
    lines_.push_back(&team);
  }
  for (TeamStanding* team : lines_) {
    for (const TeamStanding::TeamMatch& match : team->matches)
      team->sos += match.opponent != nullptr ? match.opponent->match_points : 0;
  }
  rank();
}

void TeamStandings::add_matches(const Event& event) {
  std::map<std::tuple<int, std::string, std::string>, std::vector<std::pair<const EventGame*, go::Color>>>
      sides;
  for (const EventGame& game : event.games) {
    if (!is_between_teams(game)) continue;
    for (const go::Color color : go::kPlayers)
      sides[{game.round, game.teams[color], game.teams[opponent(color)]}].emplace_back(&game, color);
  }
  for (const auto& [key, games] : sides) {
    TeamStanding& team = teams_[std::get<1>(key)];
    TeamStanding::TeamMatch match{.round = std::get<0>(key), .opponent = &teams_[std::get<2>(key)]};
    for (const auto& [game, color] : games) {
      match.half_points += game->half_points(color);
      match.opponents_half_points += game->half_points(opponent(color));
      match.boards += game->is_decided() || !game->result ? 1 : 0;
      match.is_open |= !game->result || !game->reviews.empty();
      team.half_points_by_board[team_board_of(*game, event.roster)] += game->half_points(color);
      const std::optional<int> rating = event.roster.at(game->players[color]).rating;
      if (team.matches.empty() && rating) team.ratings.push_back(*rating);
    }
    const int half =
        std::max({options_.size > 0 ? options_.size : match.boards, match.opponents_half_points, 1});
    match.points = match.half_points > half ? 2 : match.half_points == half ? 1 : 0;
    team.matches.push_back(match);
  }
}

void TeamStandings::rank() {
  std::map<const TeamStanding*, std::vector<go::Amount>> values;
  for (const TeamStanding* team : lines_) {
    for (const TeamCriterion criterion : options_.order) values[team].push_back(team->value(criterion));
  }
  std::ranges::stable_sort(lines_, [&](const TeamStanding* one, const TeamStanding* other) {
    return values[one] > values[other];
  });
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    TeamStanding& team = *lines_[index];
    team.number = static_cast<int>(index) + 1;
    team.place =
        index > 0 && values[&team] == values[lines_[index - 1]] ? lines_[index - 1]->place : team.number;
  }
}

}  // namespace sgfkit::sgf
