#include <gmock/gmock.h>

#include "libgo/random.h"
#include "sgf/analysis/statistics/statistics.h"
#include "tests/support/diagrams.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using testing::Picture;
using testing::Records;

std::vector<Membership> memberships(std::string_view text, const Grouping& grouping,
                                    const FilterOptions& options = {}) {
  return grouping.groups_of(Records(text)[0], Filter(options));
}

TEST(Groupings, CountAGameOnceUnlessAKeyIsAboutAPlayer) {
  const std::string_view text = "(;PB[a]BR[2k]PW[b]WR[1d]DT[1987-06]RE[W+R]PC[Lund])";
  EXPECT_THAT(memberships(text, {{StatKey::Month, StatKey::Komi, StatKey::Property}, {"", "", "PC"}}),
              ElementsAre(FieldsAre(GroupKey{"1987-06", {}, "Lund"}, go::Color::None)));
  EXPECT_THAT(memberships(text, {{StatKey::Opponent, StatKey::RankDifference, StatKey::Outcome}}),
              ElementsAre(FieldsAre(GroupKey{"b", -2, "lost"}, go::Color::Black),
                          FieldsAre(GroupKey{"a", 2, "won"}, go::Color::White)));
  EXPECT_THAT(memberships(text, {.keys = {StatKey::Year}, .takes_side = true}, {.player = "b"}),
              ElementsAre(FieldsAre(GroupKey{1987}, go::Color::White)));
}

TEST(Groupings, KnowAnOpeningHoweverItIsTurnedOrOrdered) {
  const auto opening = [](std::string_view text) {
    return memberships(text, {{StatKey::Opening}}).at(0).key;
  };
  EXPECT_EQ(opening("(;B[pd];W[dp];B[pq];W[dd])"), opening("(;B[dq];W[pd];B[dd];W[pp])"));
  EXPECT_NE(opening("(;B[pd];W[dp];B[pq];W[dd])"), opening("(;B[pd];W[dp];B[qp];W[dd])"));
  EXPECT_EQ(opening("(;B[pd];W[dp];B[pq])"), GroupKey(1));
}

TEST(Tallies, AKoIsOneFightFromWhenItIsTakenBack) {
  const Picture picture(R"(. X O . . .
                           X O . O . .
                           . X O . . .
                           . . . . . .
                           . . . . . .)");
  const auto facts = [&](const std::string& moves) {
    return GameFacts(Records("(;" + picture.sgf() + moves + ')')[0]);
  };
  const std::string taken = ";B[cb];W[ae];B[be]";
  EXPECT_EQ(facts(taken).ko_fights, 0);
  EXPECT_EQ(facts(taken + ";W[bb]").ko_fights, 1);
  const GameFacts fought = facts(taken + ";W[bb];B[fe];W[fd];B[cb]");
  EXPECT_EQ(fought.ko_fights, 1);
  EXPECT_EQ(fought.captures.black, 2);
  EXPECT_EQ(fought.captures.white, 1);
}

TEST(Tallies, AMarginClassIncludesItsUpperEnd) {
  for (const auto& [result, expected] :
       {std::pair{"B+1", 0}, {"W+1.5", 1}, {"B+40", 6}, {"B+40.5", 7}, {"B+R", -1}})
    EXPECT_EQ(GameFacts(Records(std::string("(;RE[") + result + "])")[0]).margin_class, expected) << result;
}

TEST(Tallies, MergeToWhatOnePassGives) {
  go::Random random(5);
  const Grouping grouping{{StatKey::Player}};
  Statistics whole;
  std::array<Statistics, 3> parts;
  for (int index = 0; index < 40; ++index) {
    std::string text = "(;PB[" + std::to_string(random.below(3));
    text += "]PW[" + std::to_string(2 + random.below(3));
    text += std::array{"]RE[B+R]", "]RE[W+2.5];B[aa]", "]RE[0]", "];B[aa];W[ab];B[];W[ba]"}[random.below(4)];
    const GameSample sample(Records(text + ')')[0], grouping, Filter());
    whole.add(sample, grouping);
    parts[random.below(parts.size())].add(sample, grouping);
  }
  Statistics merged;
  for (const Statistics& part : parts) merged.merge(part);
  ASSERT_EQ(merged.groups.size(), 5);
  for (const auto& [key, tally] : whole.groups) EXPECT_EQ(merged.groups.at(key).sums, tally.sums);
  EXPECT_EQ(merged.head_to_head.all(), whole.head_to_head.all());
}

TEST(FittedRatings, FollowTheOddsAlongAChainOfPlayers) {
  HeadToHead games;
  for (const auto& [stronger, weaker] : {std::pair{"a", "b"}, {"b", "c"}}) {
    games.add(stronger, {weaker}, 1500);  // 750 wins in 1000
    games.add(weaker, {stronger}, 500);
  }
  const double step = 400 * std::log10(3);
  EXPECT_NEAR(fit_ratings(games).at("a").value, step, 0.5);
  const Ratings anchored = fit_ratings(games, Anchor{"c", 2000});
  EXPECT_NEAR(anchored.at("a").value, 2000 + 2 * step, 0.5);
  EXPECT_NEAR(anchored.at("b").margin, 1.96 * 400 / std::log(10) / std::sqrt(1000 * 0.75 * 0.25), 0.1);
}

TEST(FittedRatings, KeepPoolsApartAndAWinnerFinite) {
  HeadToHead games;
  games.add_game("a", "b", go::Color::White);
  games.add_game("x", "y", go::Color::None);
  games.add_game("y", "z", go::Color::None);
  const Ratings ratings = fit_ratings(games, Anchor{"x", 1500});
  EXPECT_EQ(ratings.at("z").pool, 1);
  EXPECT_NEAR(ratings.at("z").value, 1500, 0.01);
  EXPECT_EQ(ratings.at("b").pool, 2);
  EXPECT_GT(ratings.at("b").value, 0);
  EXPECT_NEAR(ratings.at("a").value + ratings.at("b").value, 0, 0.01);
}

}  // namespace
}  // namespace sgfkit::sgf
