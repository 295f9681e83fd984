#include "tests/support/random_games.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using WholeHistory = Sandbox;

// Player n is 60 Elo above player n - 1, a stone is worth 120, and the weaker player takes Black.
std::string club_with_handicaps() {
  go::Random random(3);
  std::string games;
  for (int game = 0; game < 4000; ++game) {
    const int black = static_cast<int>(random.below(11));
    const int white = black + 1 + static_cast<int>(random.below(static_cast<std::size_t>(11 - black)));
    const int stones = std::max((white - black) / 2 + static_cast<int>(random.below(3)) - 1, 0);
    games += fmt::format("(;PB[p{}]PW[p{}]DT[2020-05]HA[{}]KM[{}]{})", black, white, stones > 1 ? stones : 0,
                         stones > 0 ? 0.5 : 7,
                         random_result(random, 120 * std::max(stones - 0.5, 0.0) - 60 * (white - black)));
  }
  return games;
}

double rating_in(const Outcome& outcome, const std::string& field, const std::string& name) {
  for (const Json& row : outcome.rows()) {
    if (row[field] == name) return row["rating"];
  }
  return NAN;
}

TEST_F(WholeHistory, EveryRatingAllowsForHandicap) {
  write("club.sgf", club_with_handicaps());
  for (const auto& [command, field] : {std::pair{"ratings", "name"},
                                       {"stats --by player", "player"},
                                       {"standings --system league", "name"}}) {
    const Outcome outcome = run(fmt::format("sgfkit {} --json club.sgf", command));
    EXPECT_NEAR(rating_in(outcome, field, "p11") - rating_in(outcome, field, "p0"), 660, 100) << command;
  }
  EXPECT_THAT(run("sgfkit ratings club.sgf").err,
              ::testing::ContainsRegex("a handicap stone is worth 1[0-3][0-9] "));
}

TEST_F(WholeHistory, AnEvenScoreAtAHandicapPutsBlackBelowByItsWorth) {
  for (const auto& [terms, gap] :
       {std::pair{"HA[9]KM[0.5]", 846}, {"AB[dd][pd][dp][pp];W[jj]", 346}, {"KM[-70]", 550}}) {
    std::string games;
    for (int game = 0; game < 10; ++game)
      games += fmt::format("(;PB[Ada]PW[Bo]DT[2001]RE[{}+R]{})", "BW"[game % 2], terms);
    write("games.sgf", games);
    run("sgfkit index games.sgf --out games.sgfx");
    for (const auto& [command, field] : {std::pair{"ratings", "name"}, {"stats --by player", "player"}}) {
      const Outcome outcome = run(fmt::format("sgfkit {} --json games.sgfx", command));
      EXPECT_NEAR(rating_in(outcome, field, "Bo") - rating_in(outcome, field, "Ada"), gap, 10) << terms;
    }
  }
}

TEST_F(WholeHistory, ShardsKeepTheHandicapsAndOlderOnesAreEven) {
  write("club.sgf", club_with_handicaps());
  run("for k in 1 2; do sgfkit stats --by player --json --shard $k/2 club.sgf > $k.json; done");
  EXPECT_EQ(run("sgfkit stats --merge --json 1.json 2.json").out,
            run("sgfkit stats --by player --json club.sgf").out);
  const Outcome older =
      run(R"(sed -i 's/,"color":[^}]*//g' 1.json 2.json; sgfkit stats --merge --json 1.json 2.json)");
  EXPECT_LT(rating_in(older, "player", "p11") - rating_in(older, "player", "p0"), 200);
}

TEST_F(WholeHistory, FollowsAPlayerThroughTheYears) {
  go::Random random(5);
  std::string games;
  for (int game = 0; game < 3000; ++game) {
    const int year = game % 10;
    games += fmt::format("(;PB[Ada]PW[p{}]KM[7]DT[{}-0{}]{})", random.below(5), 2000 + year, 1 + game % 7,
                         random_result(random, 50 * year - 200));
  }
  write("games.sgf", games);
  const Outcome history =
      run("sgfkit ratings --history --show ada --anchor p0=1000 --json --svg a.svg games.sgf");
  ASSERT_EQ(history.rows().size(), 10);
  EXPECT_EQ(history.rows()[0]["games"], 300);
  EXPECT_EQ(history.column("place")[0], 6);
  EXPECT_EQ(history.column("place")[9], 1);
  EXPECT_NEAR(history.rows()[9]["rating"], 1250, 80);
  EXPECT_THAT(read("a.svg"), HasSubstr(">Ada</text>"));
  EXPECT_EQ(run("sgfkit ratings --year 2009 --top 1 --json --svg a.svg games.sgf").column("name"),
            Json({"Ada"}));
  EXPECT_THAT(run("sgfkit ratings --show Eve games.sgf").err, HasSubstr("Eve has no rated game"));
}

TEST_F(WholeHistory, SaysWhatItLeavesOut) {
  write("games.sgf",
        random_game(1, "Ada", "Bo", "DT[2001]RE[B+R]") + random_game(1, "Ada", "Bo", "DT[2001]RE[B+R]") +
            "(;PB[Ada]PW[Bo]DT[2002]RE[0])(;PB[Ada]PW[White]DT[2002]RE[B+R])(;PB[Ada]PW[Bo]DT[2002])"
            "(;PB[Ada]PW[Bo]DT[2002]RE[W+F])(;PB[Ada]PW[Bo]RE[W+R])(;PB[Cy]PW[Di]DT[2002]RE[W+R])");
  const Outcome outcome = run("sgfkit ratings --json games.sgf");
  EXPECT_EQ(outcome.column("name"), Json({"Ada", "Bo", "Di", "Cy"}));
  EXPECT_EQ(outcome.column("games"), Json({2, 2, 1, 1}));
  EXPECT_EQ(outcome.column("rating_pool"), Json({1, 1, 2, 2}));
  EXPECT_THAT(outcome.err, HasSubstr("left out 1 as copies, 1 without two players' names, 1 without a "
                                     "result, 1 as forfeits, 1 without a date"));
  EXPECT_EQ(run("sgfkit ratings --drift 0 --json games.sgf").column("games")[0], 3);
}

TEST_F(WholeHistory, GamesWithoutDatesHaveRatingsAndNoHistory) {
  write("games.sgf", "(;PB[Ada]PW[Bo]RE[B+R])");
  EXPECT_EQ(run("sgfkit ratings --json games.sgf").column("name"), Json({"Ada", "Bo"}));
  EXPECT_THAT(run("sgfkit ratings --history games.sgf").err, HasSubstr("most games have no date"));
  EXPECT_EQ(run("sgfkit ratings --json --player Eve games.sgf").out, "");
}

}  // namespace
}  // namespace sgfkit::testing
