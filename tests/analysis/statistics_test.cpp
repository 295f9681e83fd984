#include <gmock/gmock.h>

#include "sgf/analysis/overview/overview.h"
#include "sgf/analysis/statistics/statistics.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using testing::Records;

constexpr std::string_view kGames =
    "(;PB[a]PW[b]DT[1999]RE[B+R];B[aa])(;PB[b]PW[a]DT[2001]RE[W+2.5];B[aa];W[bb])(;PB[a]PW[c]RE[0];B[aa];W["
    "aa])";

// Each game is a part of its own.
Statistics gather(const Grouping& grouping) {
  const Records records(kGames);
  Statistics all;
  for (std::size_t index = 0; index < records.size(); ++index) {
    Statistics part;
    part.add({records[index], grouping, Filter()}, grouping);
    all.merge(part);
  }
  return all;
}

TEST(Statistics, GroupsByValuesAndKeepsTheUnknown) {
  const Statistics statistics = gather({{StatKey::Decade}});
  EXPECT_EQ(statistics.groups.size(), 3);
  EXPECT_EQ(statistics.groups.at({KeyValue(1990)})[Tally::kBlackWins], 1);
  EXPECT_EQ(statistics.groups.at({KeyValue(2000)})[Tally::kMoves], 2);
  EXPECT_EQ(statistics.groups.at({KeyValue()})[Tally::kDraws], 1);
}

TEST(Statistics, CountsAGameForBothPlayersAndRatesThem) {
  const Statistics statistics = gather({{StatKey::Player}});
  const Tally& tally = statistics.groups.at({KeyValue("a")});
  EXPECT_EQ(tally[Tally::kGames], 3);
  EXPECT_EQ(tally[Tally::kWins], 2);
  const Ratings ratings = fit_ratings(statistics.head_to_head, Anchor{"a", 1500});
  EXPECT_DOUBLE_EQ(ratings.at("a").value, 1500);
  EXPECT_LT(ratings.at("b").value, ratings.at("c").value);
}

TEST(Statistics, GivesWilsonsInterval) {
  const Rate rate(81, 182, 0);  // Newcombe's example, 1998
  EXPECT_NEAR(rate.low, 0.2553, 0.0001);
  EXPECT_NEAR(rate.high, 0.3662, 0.0001);
}

TEST(Overview, SumsUpItsParts) {
  const Records records(kGames);
  Overview all;
  for (std::size_t index = 0; index < records.size(); ++index) {
    Overview part;
    part.add(records[index], {});
    all.merge(part);
  }
  EXPECT_EQ(all.total[Tally::kGames], 3);
  EXPECT_EQ(all.years.at(2001), 1);
  EXPECT_EQ(all.players.at("b").losses, 2);
  ASSERT_EQ(all.errors.size(), 1);
  EXPECT_EQ(all.errors[0].game.number, 3);
}

}  // namespace
}  // namespace sgfkit::sgf
