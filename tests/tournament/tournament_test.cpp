#include <gmock/gmock.h>

#include "sgf/tournament/tournament.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

// In the second round, c plays on a stone.
Tournament play(const TournamentOptions& options) {
  const testing::Records records(
      "(;RO[1]PB[a]PW[b]RE[B+R];B[aa])(;RO[1]PB[c]PW[d]RE[B+R];B[bb])"
      "(;RO[2]PB[a]PW[c]RE[W+R];B[cc];W[cc])(;RO[2]PB[b]PW[d]RE[B+R];B[dd])");
  std::vector<TournamentEntry> entries;
  for (std::size_t index = 0; index < records.size(); ++index) entries.emplace_back(records[index], options);
  return {std::move(entries), options};
}

TEST(Tournament, RanksThePlayersAndAsksForAReview) {
  const Tournament tournament = play({});
  EXPECT_EQ(tournament.event.rounds, 2);
  EXPECT_EQ(tournament.event.open_reviews(), 1);
  EXPECT_EQ(tournament.event.games.at(2).reviews.at(0).kind, Review::Kind::IllegalMove);
  std::string order;
  for (const Standing* line : tournament.standings.lines())
    order += line->name + line->figures[Criterion::Kind::Sos].to_string();
  EXPECT_EQ(order, "c1a3b1d3");
}

TEST(Tournament, FollowsItsRulesAndDecisions) {
  EXPECT_EQ(play({.ruling = {.illegal_loses = true}}).standings.lines().at(0)->name, "a");
  const Tournament decided =
      play({.decisions = {{.action = Decision::Action::Accept, .round = 2, .players = {"a", "c"}},
                          {.action = Decision::Action::Bye, .round = 3, .players = {"d", ""}}}});
  EXPECT_EQ(decided.event.open_reviews(), 0);
  EXPECT_EQ(decided.event.rounds, 3);
  EXPECT_TRUE(decided.event.games.back().is_bye());
}

TEST(Clock, AddsWhatTheEgfTakesOvertimeToBeWorth) {
  for (const auto& [text, seconds] :
       std::vector<std::pair<std::string, std::optional<int>>>{{"5x30 byo-yomi", 45 * 30},
                                                               {"3x30s byo-yomi", 45 * 30},
                                                               {"30s x 3", 45 * 30},
                                                               {"5 periods of 1 minute", 45 * 60},
                                                               {"30秒3次", 45 * 30},
                                                               {"20 simple", 45 * 20},
                                                               {"60 sec/move", 45 * 60},
                                                               {"25/600 Canadian", 60 * 24},
                                                               {"15 stones in 5 min", 60 * 20},
                                                               {"15 fischer", 120 * 15},
                                                               {"Fischer 45m+15s", 120 * 15},
                                                               {"+10s", 120 * 10},
                                                               {"None", 0},
                                                               {"0x30 byo-yomi", 0},
                                                               {"", 0},
                                                               {"30", std::nullopt},
                                                               {"25/10", std::nullopt},
                                                               {"yes", std::nullopt}})
    EXPECT_EQ((Clock{0, read_overtime(text), text}.adjusted_seconds()), seconds) << text;
}

TEST(Tournament, SaysByValueWhatStopsIt) {
  const auto failure = [](const TournamentOptions& options) -> std::optional<TournamentError::Kind> {
    try {
      play(options);
    } catch (const TournamentError& error) {
      return error.kind;
    }
    return std::nullopt;
  };
  EXPECT_EQ(failure({.standings = {.system = TournamentSystem::McMahon}}),
            TournamentError::Kind::MissingRank);
  const Tournament tournament = play({.decisions = {{.round = 1, .players = {"a", "nobody"}}}});
  ASSERT_EQ(tournament.event.rejected.size(), 1);
  EXPECT_EQ(tournament.event.rejected[0].kind, TournamentError::Kind::UnknownPlayer);
}

}  // namespace
}  // namespace sgfkit::sgf
