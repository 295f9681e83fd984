#include <cmath>

#include "libgo/random.h"
#include "sgf/analysis/statistics/ratings.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Standings : public Sandbox {
 protected:
  void SetUp() override { run("cp -r $ROOT/samples/tournament/* ."); }

  /// Result slips, from words such as "1AB": in round 1, A with Black beats B.
  void write_slips(const std::vector<std::string>& games) const {
    std::string text;
    for (const std::string& game : games) {
      text += "(;RO[" + game.substr(0, 1) + "]PB[" + game[1] + "]PW[" + game[2] + "]RE[" +
              (game.size() > 3 ? "0" : "B+R") + "])\n";
    }
    write("slips.sgf", text);
  }
};

// The figures are worked out from the list of winners, without the program.
TEST_F(Standings, OfTheSampleEvent) {
  const Outcome outcome = run("sgfkit standings --json round* --decisions decisions.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.column("name"),
            Json({"KataGo v4", "KataGo v1", "KataGo v16", "GNU Go L10", "GNU Go L5", "GNU Go L1"}));
  EXPECT_EQ(outcome.column("place"), Json({1, 2, 3, 4, 4, 6}));
  EXPECT_EQ(outcome.column("wins"), Json({4, 3, 3, 1, 1, 0}));
  EXPECT_EQ(outcome.column("sos"), Json({5, 9, 5, 10, 10, 9}));
  EXPECT_EQ(outcome.column("sosos"), Json({38, 30, 38, 28, 28, 30}));
  EXPECT_EQ(outcome.column("sodos"), Json({5, 5, 2, 0, 0, 0}));
}

TEST_F(Standings, OverruleNothingInSilence) {
  const Outcome outcome = run("sgfkit standings round*");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("Provisional: 2 games to review"));
  EXPECT_THAT(outcome.out, HasSubstr("(round3/board2.sgf): the count names another winner: W+12.5"));
  EXPECT_THAT(outcome.out, HasSubstr("(round2/board2.sgf): illegal move"));
  EXPECT_THAT(outcome.out, HasSubstr("(round1/board2.sgf): counted from the board: B+23.5"));
  EXPECT_EQ(run("sgfkit standings --json round*").column("wins"), Json({4, 3, 2, 2, 1, 0}));
  EXPECT_THAT(run("sgfkit standings --illegal-loses round*").out,
              ::testing::ContainsRegex("board2.sgf\\): [BW]\\+F by illegal move"));
}

TEST_F(Standings, ReviewDuplicatesDoubleBookingsAndUnfinishedGames) {
  run("cp round1/board3.sgf round1/copy.sgf");
  write("round4/more.sgf", "(;SZ[9]KM[6.5]PB[katago v4]PW[KataGo v1];B[ee];W[cc])");
  const Outcome outcome = run("sgfkit standings round*");
  EXPECT_THAT(outcome.out, HasSubstr("a duplicate (identical) of round1/board3.sgf; counted once"));
  EXPECT_THAT(outcome.out, HasSubstr("KataGo v1 has 2 games in this round"));
  EXPECT_THAT(outcome.out, HasSubstr("no result, and the game is unfinished"));
  write("decisions.csv", read("decisions.csv") + "4,katago v4,KataGo v1,drop\n1,GNU Go L10,KataGo v1,ok\n");
  EXPECT_EQ(run("sgfkit standings round* --decisions decisions.csv").status, 0);
}

TEST_F(Standings, TakeRoundsFromFoldersOrDates) {
  const std::string expected = run("sgfkit standings --csv round*").out;
  EXPECT_EQ(run("sed -i 's/RO\\[.\\]//' round*/*; sgfkit standings --csv round*").out, expected);
  run("mkdir all; for r in 1 2 3 4; do for b in 1 2 3; do sed s/12-25/12-0$r/ round$r/board$b.sgf > "
      "all/$b$r.sgf; done; done");
  EXPECT_EQ(run("sgfkit standings --csv all").out, expected);
}

TEST_F(Standings, CountByesDrawsAndMcMahonScores) {
  write_slips({"1AB", "2CA", "3BC="});
  write("p.csv", "name,rank\nA,5d\nB,1d\nC,2k\n");
  write("d.csv", "round,black,white,result\n1,C,,bye\n2,B,,half\n");
  const Outcome outcome =
      run("sgfkit standings --json --system mcmahon --bar 2d --players p.csv --decisions d.csv slips.sgf");
  EXPECT_EQ(outcome.column("score"), Json({31 + 1, 30 + 1, 28 + 2.5}));
  EXPECT_EQ(outcome.column("sos"), Json({31 + 30.5 + 31, 32 + 30 + 30.5, 28 + 32 + 31}));
  EXPECT_EQ(outcome.column("round_1"), Json({"2+/b", "1-/w", "0+"}));
}

// White gives three stones, and wins.
TEST_F(Standings, AddTheHandicapToMcMahonSos) {
  write("a.sgf", "(;RO[1]PB[A]BR[4k]PW[B]WR[1k]HA[3]AB[dd][pp][dp]RE[W+R];W[cc];B[qq])");
  EXPECT_EQ(run("sgfkit standings --json --system mcmahon a.sgf").column("sos"), Json({26 + 3, 30 - 3}));
  EXPECT_EQ(run("sgfkit standings --json --system mcmahon --plain-sos a.sgf").column("sos"), Json({26, 30}));
}

TEST_F(Standings, GivePointsForMissedRounds) {
  write_slips({"1AB", "2AC", "3AC", "4AD"});
  const auto scores = [&](const std::string& options) {
    return run("sgfkit standings --json slips.sgf " + options).column("score");
  };
  EXPECT_EQ(scores(""), Json({4, 0, 0, 0}));
  EXPECT_EQ(scores("--missed 0.5"), Json({4, 1.5, 1.5, 1}));
  EXPECT_EQ(scores("--missed 0.5 --round-down"), Json({4, 1, 1, 1}));
}

TEST_F(Standings, LetBothWinOrLose) {
  write_slips({"1AB", "1CD"});
  write("d.csv", "black,white,result\nA,B,both win\nC,D,Both lose\n");
  const Outcome outcome = run("sgfkit standings --json slips.sgf --decisions d.csv");
  EXPECT_EQ(outcome.column("score"), Json({1, 1, 0, 0}));
  EXPECT_EQ(outcome.column("rating_pool"), Json({nullptr, nullptr, nullptr, nullptr}));
}

// A has 3 wins, B 2, C 1 and D none.
TEST_F(Standings, HaveTheFederationsOtherTieBreaks) {
  write_slips({"1AB", "1CD", "2AC", "2BD", "3AD", "3BC"});
  write("p.csv", "name,rank,rating\nA,2k,1900\nB,1d,2100\nC,1k,2000\nD,9k,1200\n");
  const Outcome outcome = run(
      "sgfkit standings --json --players p.csv --order score,sos-1,sos-2,cuss,ext,exr,cup,rating slips.sgf");
  EXPECT_EQ(outcome.column("sos_1"), Json({3, 4, 5, 5}));
  EXPECT_EQ(outcome.column("sos_2"), Json({2, 3, 3, 3}));
  EXPECT_EQ(outcome.column("cuss"), Json({1 + 2 + 3, 0 + 1 + 2, 1 + 1 + 1, 0}));
  EXPECT_EQ(outcome.column("ext"), Json({2 * 3 + 1 * 2, 0, 2 * 2, 3 * (3 + 2 + 1)}));
  EXPECT_EQ(outcome.column("exr"), Json({2 * 3 + 1 * 2, 0, 0, 0}));
  EXPECT_EQ(outcome.column("cup"), Json({7, 3, 4, 0}));
  EXPECT_EQ(outcome.column("entry_rating"), Json({1900, 2100, 2000, 1200}));
  const Outcome split = run("sgfkit standings --json --players p.csv --categories 1k slips.sgf");
  EXPECT_EQ(split.column("name"), Json({"B", "C", "A", "D"}));
  EXPECT_EQ(split.column("category"), Json({1, 1, 2, 2}));
}

// A, B and C beat each other in a ring, C beats D, and E has met nobody but D.
TEST_F(Standings, OrderTheTiedByWhoBeatWhom) {
  write_slips({"1AB", "2BC", "3CA", "4CD", "5DE"});
  const Outcome outcome = run("sgfkit standings --json --order dc slips.sgf");
  EXPECT_EQ(outcome.column("place"), Json({1, 1, 1, 4, 5}));
  EXPECT_EQ(outcome.column("dc"), Json({4, 4, 4, 1, 0}));
  EXPECT_EQ(run("sgfkit standings --json --order sdc slips.sgf").column("sdc"), Json({0, 0, 0, 0, 0}));
  write_slips({"1AB", "2BC", "3AC"});
  EXPECT_EQ(run("sgfkit standings --json --order sdc slips.sgf").column("sdc"), Json({2, 1, 0}));
}

TEST_F(Standings, BreakTiesByTheDirectResult) {
  write_slips({"1BA", "1CD", "2AC", "2BD", "3AD", "3CB"});
  EXPECT_EQ(run("sgfkit standings --json --system round-robin slips.sgf").column("place"),
            Json({1, 1, 1, 4}));
  write_slips({"1BA", "1DC", "2AC", "2BD", "3AD", "3CB"});
  EXPECT_EQ(run("sgfkit standings --json --order wins,direct slips.sgf").column("name"),
            Json({"B", "A", "D", "C"}));
}

TEST_F(Standings, PointOutNamesThatNearlyMatch) {
  write("a.sgf",
        "(;RO[1]PB[Ada Fenwick]PW[Bo]RE[B+R])(;RO[2]PB[Fenwick, Ada]PW[Bo]RE[B+R])(;RO[3]PB[Ada "
        "Fenwikc]PW[Bo]RE[B+R])");
  const Outcome outcome = run("sgfkit standings a.sgf");
  EXPECT_THAT(outcome.out, HasSubstr(R"("Ada Fenwick" and "Fenwick, Ada" are taken for two)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("Ada Fenwick" and "Ada Fenwikc")"));
  write("p.csv", "name,aliases\nAda Fenwick,\"Fenwick, Ada|Ada Fenwikc\"\nBo\n");
  EXPECT_EQ(run("sgfkit standings --json --players p.csv a.sgf").column("wins"), Json({3, 0}));
}

TEST_F(Standings, ReadTablesAsSpreadsheetsSaveThem) {
  const std::string command = "sgfkit standings --csv round* --players p.csv --decisions d.csv";
  const std::string expected = run("cp players.csv p.csv; cp decisions.csv d.csv; " + command).out;
  ASSERT_THAT(expected, HasSubstr("KataGo v4,2d,Kata,US"));
  for (const std::string save :
       {"tr , ';'", "tr , '\\t' | iconv -t UTF-16", "sed '1s/.*/\\xef\\xbb\\xbf\\U&/; s/$/\\r/'",
        "sed '1i Engine Cup,,,\\n,,,' | sed G", "sed -E 's/[^,]+/\"&\"/g'",
        "sed 's/,/ , /g' | tr '\\n' '\\r'", "sed '1i sep=,'"}) {
    EXPECT_EQ(
        run("save() { " + save + "; }; save < players.csv > p.csv; save < decisions.csv > d.csv; " + command)
            .out,
        expected)
        << save;
  }
  write("d.csv", "round,black,white,result\n\n3,GNU Go L5,Katgo v1,W+R\n");
  EXPECT_THAT(run(command).err, HasSubstr("d.csv:3: nobody is called \"Katgo v1\"; is it KataGo v1?"));
  write("p.csv", "Ada,5k\n");
  EXPECT_THAT(run(command).err, HasSubstr("p.csv: no header row"));
}

TEST_F(Standings, ReportToTheFederations) {
  run("sgfkit standings round* --players players.csv --decisions decisions.csv --surname-first --place "
      "SE,Lund --egf e.h9 --aga a.txt");
  EXPECT_THAT(
      read("e.h9"),
      HasSubstr("; EV[Engine Cup]\n; PC[SE,Lund]\n; DT[2026-12-25,2026-12-25]\n; HA[h9]\n; KM[6.5]\n"));
  EXPECT_THAT(read("e.h9"),
              ::testing::ContainsRegex("\n +4 GNU Go_L10 +5k SE GNU +1 +10 +28 +2-/b +6\\+/b +3-/b +1-/w\n"));
  EXPECT_THAT(read("a.txt"), HasSubstr("\nPLAYERS\n99999\tKataGo, v4\t2d\n"));
  EXPECT_THAT(read("a.txt"), HasSubstr("\nGAMES 1\n99997\t99994\tW\t0\t6\n"));
  EXPECT_THAT(run("sgfkit standings round* --egf e.h9").err, HasSubstr("need a rank for KataGo v4"));
}

TEST_F(Standings, RateNoGameThatWasNotPlayed) {
  write("a.sgf",
        "(;RO[1]PB[A Ångström]BR[2k]PW[B b]WR[1k]HA[1]KM[0.5]TM[2700]OT[15 fischer]RE[B+R];B[dd];W[pp])"
        "(;RO[2]PB[B b]PW[A Ångström]KM[6.5]RE[W+F])(;RO[3]PB[B b]PW[A Ångström]RE[B+R];B[dd];W[cc])");
  const Outcome outcome = run("sgfkit standings a.sgf --egf e.h9 --aga a.txt");
  EXPECT_THAT(read("e.h9"),
              ::testing::ContainsRegex("; CL\\[A\\].*; TM\\[75\\].* 1 Angstrom A .* 2\\+/b1 +0\\+ +2-/w\n"));
  EXPECT_THAT(read("a.txt"), HasSubstr("GAMES 1\n99998\t99999\tB\t0\t0\n\nGAMES 3\n99999\t99998\tB\t0\t6\n"));
  for (const std::string gap : {"e.h9: PC has no country", "e.h9: the dates are empty",
                                "a.txt: 1 game without komi, where it is taken to be 6.5"})
    EXPECT_THAT(outcome.err, HasSubstr(gap));
  run("sed -i 's/15 fischer/a while/' a.sgf");
  EXPECT_THAT(run("sgfkit standings a.sgf --egf e.h9").err, HasSubstr("TM and the class are empty"));
  EXPECT_EQ(run("sgfkit standings a.sgf --egf e.h9 --clock '30m 3x20s'").status, 2);
  run("sgfkit standings a.sgf --egf e.h9 --clock '30m, 3x20s'");
  EXPECT_THAT(read("e.h9"), ::testing::ContainsRegex("CL\\[C\\].*TM\\[45\\]"));
}

TEST_F(Standings, OfTwoEnginesCountRepeatedGames) {
  run("mkdir match; for n in 1 2 3; do sed 's/RO\\[.\\]//' round1/board3.sgf > match/$n.sgf; done");
  const Outcome outcome = run("sgfkit standings match");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("KataGo v1 with White: 100.0% of 3 games (95% interval "
                                     "43.9–100.0%)\nRepeats of an earlier game: 2"));
}

TEST(Ratings, StayFiniteAndKeepPoolsApart) {
  sgf::HeadToHead games;
  for (int game = 0; game < 20; ++game) games.add_game("ace", "novice", go::Color::Black);
  games.add_game("one", "other", go::Color::None);
  sgf::Ratings ratings = fit_ratings(games, sgf::Anchor{"novice", 1000});
  EXPECT_NEAR(ratings["ace"].value, 1900, 200);
  EXPECT_GT(ratings["ace"].margin, 400);
  EXPECT_EQ(ratings["novice"].value, 1000);
  EXPECT_NE(ratings["one"].pool, ratings["ace"].pool);
  EXPECT_NEAR(ratings["one"].value, 0, 1e-6);
}

/// Simulates an event, and returns how many of its players' intervals hold their true strength.
int covered(go::Random& random, std::size_t players) {
  std::vector<double> truth;
  for (std::size_t player = 0; player < players; ++player)
    truth.push_back(800.0 * static_cast<double>(player) / static_cast<double>(players - 1) - 400);
  sgf::HeadToHead games;
  for (std::size_t game = 0; game < 60 * players; ++game) {
    const std::size_t black = random.below(players);
    const std::size_t white = random.below(players);
    const bool black_wins = static_cast<double>(random.below(1'000'000)) <
                            1e6 / (1 + std::pow(10, (truth[white] - truth[black]) / 400));
    games.add_game(std::to_string(black), std::to_string(white),
                   black_wins ? go::Color::Black : go::Color::White);
  }
  int count = 0;
  for (const auto& [name, rating] : fit_ratings(games))
    count += std::abs(rating.value - truth[std::stoul(name)]) <= rating.margin ? 1 : 0;
  return count;
}

TEST(Ratings, IntervalsCoverTheTruthAsOftenAsTheyClaim) {
  go::Random random(6);
  int small_events = 0;
  for (int event = 0; event < 100; ++event) small_events += covered(random, 10);
  EXPECT_NEAR(small_events, 950, 20);
  EXPECT_NEAR(covered(random, 1000), 950, 20);
}

}  // namespace
}  // namespace sgfkit::testing
