#include <gmock/gmock.h>

#include "sgf/analysis/filter/filter.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using testing::Records;

bool passes(const FilterOptions& options, const Aliases& aliases = {}) {
  return Filter(options, aliases)
      .passes(Records("(;PB[Ada Pine]PW[Tomas]BR[2k]WR[1d]DT[1999-06]KM[6.5]RE[W+R];B[aa];W[bb])")[0]);
}

TEST(Filter, MatchesNamesInAnyCaseWithStarsAndAliases) {
  EXPECT_TRUE(passes({.player = "tomas", .versus = "ada*"}));
  EXPECT_FALSE(passes({.player = "tomas", .versus = "tomas"}));
  EXPECT_FALSE(passes({.players = {"Tomas", ""}}));
  Aliases aliases;
  EXPECT_TRUE(aliases.add("Tom", "Tomas"));
  EXPECT_FALSE(aliases.add("tom", "Ada"));
  EXPECT_TRUE(passes({.player = "TOM"}, aliases));
}

TEST(Filter, WantsAllThatAVagueDateMayMeanWithinTheRange) {
  EXPECT_TRUE(passes({.date = {Date::parse("1999"), Date::parse("1999")}}));
  EXPECT_FALSE(passes({.date = {.low = Date::parse("1999-06-15")}}));
}

TEST(Filter, AsksAllItsQuestions) {
  const auto level = [](std::string_view rank) { return Rank::parse(rank)->level(); };
  EXPECT_TRUE(passes(
      {.level = {level("1d"), level("2k")}, .winners = {go::Color::White}, .ends = {GameEnd::Resignation}}));
  EXPECT_FALSE(passes({.level = {.low = level("1k")}}));
  EXPECT_FALSE(passes({.event = "cup"}));
  EXPECT_FALSE(passes({.length = {.low = 3}, .winners = {go::Color::White}}));
  EXPECT_FALSE(passes({.verdicts = {Severity::Error}}));
}

}  // namespace
}  // namespace sgfkit::sgf
