#include <gmock/gmock.h>

#include "sgf/text/strings.h"
#include "sgf/tournament/tournament.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using By = Criterion::Kind;

/// Each round has games such as "a>b", "a<b" and "a=b", with Black first. Properties may follow a game.
Tournament hold(const std::vector<std::string_view>& rounds, const TournamentOptions& options = {}) {
  std::vector<TournamentEntry> entries;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    for (const std::string_view board : text::split(rounds[round], ' ')) {
      const char* const result = board[1] == '>' ? "B+R" : board[1] == '<' ? "W+R" : "0";
      const std::string record = "(;RO[" + std::to_string(round + 1) + "]PB[" + board[0] + "]PW[" + board[2] +
                                 "]RE[" + result + ']' + std::string(board.substr(3)) + ')';
      entries.emplace_back(testing::Records(record)[0], options);
    }
  }
  return {std::move(entries), options};
}

/// "1a 2b 2c".
template <typename Table>
std::string places_in(const Table& table) {
  std::string places;
  for (const auto* line : table.lines())
    places += (places.empty() ? "" : " ") + std::to_string(line->place) + line->name;
  return places;
}

/// In the order of the names.
std::string figures_in(const Tournament& tournament, By kind) {
  std::string figures;
  for (const auto& [name, player] : tournament.event.roster)
    figures += (figures.empty() ? "" : " ") + tournament.standings.find(name)->figures[kind].to_string();
  return figures;
}

Tournament swiss_of_six(const std::vector<Criterion>& order = {}) {
  return hold({"a>b c>d e>f", "a>c b<e d>f", "e<a c>f b>d"}, {.standings = {.order = order}});
}

TEST(TieBreaks, AddUpTheOpponents) {
  const Tournament swiss = swiss_of_six();
  EXPECT_EQ(figures_in(swiss, By::Score), "3 1 2 1 2 0");
  EXPECT_EQ(figures_in(swiss, By::Sos), "5 6 4 3 4 5");
  EXPECT_EQ(figures_in(swiss, By::SosLess1), "4 5 4 3 4 4");
  EXPECT_EQ(figures_in(swiss, By::Sosos), "14 12 13 15 16 11");
  EXPECT_EQ(figures_in(swiss, By::Sodos), "5 1 1 0 1 0");
  EXPECT_EQ(figures_in(swiss, By::Cuss), "6 1 4 2 5 0");
  EXPECT_EQ(places_in(swiss.standings), "1a 2e 3c 4b 5d 6f");
  EXPECT_EQ(places_in(swiss_of_six({{By::Score}, {By::Cuss}}).standings), "1a 2e 3c 4d 5b 6f");
}

TEST(TieBreaks, HalveADrawAndGiveAByeNoOpponent) {
  const Tournament swiss = hold(
      {"a=b", "c>a"}, {.decisions = {{.action = Decision::Action::Bye, .round = 1, .players = {"c", ""}}}});
  EXPECT_EQ(figures_in(swiss, By::Score), "0.5 0.5 2");
  EXPECT_EQ(figures_in(swiss, By::Sos), "2.5 0.5 0.5");
  EXPECT_EQ(figures_in(swiss, By::Sodos), "0.25 0.25 0.5");
}

TEST(TieBreaks, CompareDirectlyThoseWhoHaveMet) {
  EXPECT_EQ(places_in(swiss_of_six({{By::Score}, {By::Direct}}).standings), "1a 2c 2e 4b 5d 6f");
  const TournamentOptions round_robin{.standings = {.system = TournamentSystem::RoundRobin}};
  // By SODOS, d would be above c.
  EXPECT_EQ(places_in(hold({"b>a c>d", "a>c d>b", "a>d b>c"}, round_robin).standings), "1b 2a 3c 4d");
  EXPECT_EQ(places_in(hold({"a>b", "b>c", "c>a"}, round_robin).standings), "1a 1b 1c");
}

TEST(McMahonScores, StartBetweenFloorAndBarAndCountTheHandicapInSos) {
  TournamentOptions options{.standings = {.system = TournamentSystem::McMahon,
                                          .bar = {Rank::Kind::Dan, 1},
                                          .floor = {Rank::Kind::Kyu, 2}}};
  const std::vector<std::string_view> rounds{"b>aBR[1d]WR[3d] d>cBR[9k]WR[1k]HA[2]AB[pd][dp]"};
  EXPECT_EQ(figures_in(hold(rounds, options), By::Score), "30 31 29 29");
  EXPECT_EQ(figures_in(hold(rounds, options), By::Sos), "31 30 31 27");
  options.standings.points.counts_handicap = false;
  EXPECT_EQ(figures_in(hold(rounds, options), By::Sos), "31 30 29 29");
}

TEST(McMahonScores, GiveMissedRoundsTheirPointsButNoOpponents) {
  TournamentOptions options{.roster = {{"a", {.start = go::Amount(20)}},
                                       {"b", {.start = go::Amount(20)}},
                                       {"c", {.start = go::Amount(10)}}},
                            .standings = {.system = TournamentSystem::McMahon}};
  options.standings.points.missed = go::Amount::from_hundredths(50);
  const std::vector<std::string_view> rounds{"a>b", "a>b", "a>c"};
  EXPECT_EQ(figures_in(hold(rounds, options), By::Score), "23 20.5 11");
  EXPECT_EQ(figures_in(hold(rounds, options), By::Sos), "52 66 43");
  options.standings.rounds_down = true;
  EXPECT_EQ(figures_in(hold(rounds, options), By::Score), "23 20 11");
}

TEST(LeagueTables, CountTheEarliestGamesOfAPairWithinADivision) {
  const Tournament league = hold(
      {"a>bDT[2024-03-01] a<bDT[2024-01-01] b=aDT[2024-02-01] a>c a>z c>d"},
      {.roster = {{"a", {.group = "A"}}, {"b", {.group = "A"}}, {"c", {.group = "B"}}, {"d", {.group = "B"}}},
       .standings = {.system = TournamentSystem::League,
                     .points = {.win = go::Amount(3), .loss = go::Amount(1)}},
       .most_rematches = 2});
  EXPECT_EQ(figures_in(league, By::Score), "3 5 3 1");
  EXPECT_EQ(league.event.games.at(0).ruling.unmet, std::vector{Condition::Rematches});
  EXPECT_EQ(league.event.games.at(3).ruling.unmet, std::vector{Condition::Group});
  EXPECT_EQ(league.event.games.at(4).ruling.unmet, std::vector{Condition::Listed});
}

TEST(Knockouts, RankByTheRoundReachedWithSeedsAPlayoffAndASeries) {
  const Tournament cup =
      hold({"a>b c>d", "a>c e>f", "c<f a>e e>a a<e"}, {.standings = {.system = TournamentSystem::Knockout}});
  EXPECT_EQ(places_in(cup.standings), "1e 2a 3f 4c 5b 5d");
  EXPECT_EQ(cup.ties.size(), 6);
  EXPECT_EQ(std::ranges::count(cup.ties, true, &Tie::is_playoff), 1);
  EXPECT_EQ(cup.event.open_reviews(), 0);
}

TEST(Knockouts, AskWhyALoserPlaysOn) {
  const Tournament cup = hold({"a>b c>d", "b>c"}, {.standings = {.system = TournamentSystem::Knockout}});
  EXPECT_EQ(cup.event.games.at(2).reviews.at(0).kind, Review::Kind::KnockedOut);
  EXPECT_EQ(cup.event.games.at(2).reviews.at(0).subject, "b");
}

TEST(TeamMatches, GiveTwoPointsForMostBoardsAndOneForHalf) {
  TournamentOptions options{.teams = TeamOptions()};
  for (int seat = 0; const char* name : {"a", "b", "c", "d", "e", "f"}) {
    options.roster[name] = {.team = {static_cast<char>('A' + seat / 2)}, .team_board = seat % 2 + 1};
    ++seat;
  }
  const std::vector<std::string_view> rounds{"a>c d<b", "a<e b>f", "c<e d>f"};
  const Tournament event = hold(rounds, options);
  std::vector<std::tuple<std::string, int, int>> lines;
  for (const TeamStanding* team : event.teams.value().lines())
    lines.emplace_back(team->name, team->match_points, team->sos);
  EXPECT_EQ(lines, (decltype(lines){{"A", 3, 3}, {"C", 2, 4}, {"B", 1, 5}}));
  options.teams = {.order = {{TeamCriterion::Kind::Boards, 1}}};
  EXPECT_EQ(places_in(hold(rounds, options).teams.value()), "1C 2A 3B");
  EXPECT_THROW(hold({"a>b"}, {.teams = TeamOptions()}), TournamentError);
}

}  // namespace
}  // namespace sgfkit::sgf
