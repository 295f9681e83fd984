#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Systems : public Sandbox {
 protected:
  /// Result slips, from Black, White and the round. Black wins.
  void write_wins(const std::vector<std::array<std::string, 3>>& games) const {
    std::string text;
    for (const auto& [black, white, round] : games)
      text.append("(;PB[").append(black).append("]PW[").append(white).append("]RO[").append(round).append(
          "]RE[B+R])");
    write("wins.sgf", text);
  }
};

constexpr std::string_view kSampleLeague =
    "cd $ROOT/samples/league; sgfkit standings games --system league --players roster.csv --points 1.5,0.5 "
    "--max-games 2 --require 'tag=#league,time=30m,overtime=30s,komi=6.5,size=9,date=2026-11'";

TEST_F(Systems, ALeagueSaysWhyAGameDoesNotCount) {
  const Outcome outcome = run(std::string(kSampleLeague));
  EXPECT_EQ(outcome.status, 0);
  for (const std::string words : {"Division B\n", "(games/11-08-L5-L10.sgf): the tag is missing",
                                  "(games/11-09-L10-L7.sgf): these two have played all their games",
                                  "(games/11-12-L1-L3.sgf): the main time is 5 minutes",
                                  "(games/11-15-L5-L3.sgf): the players are in different divisions",
                                  "Records handed in again, and counted once: 2"})
    EXPECT_THAT(outcome.out, HasSubstr(words));
  const std::vector<Json> rows = run(std::string(kSampleLeague) + " --json").rows();
  ASSERT_EQ(rows.size(), 6);
  int games = 0;
  for (const Json& row : rows) {
    EXPECT_EQ(row["score"], 1.5 * row["wins"].get<int>() + 0.5 * row["losses"].get<int>());
    games += row["wins"].get<int>();
  }
  EXPECT_EQ(games, 7);
  EXPECT_EQ(rows[3]["place"], 1);
  EXPECT_EQ(rows[3]["group"], "B");
}

TEST_F(Systems, ALeagueTakesItsPlayersFromTheRosterAndItsOrganisersWord) {
  write_wins({{"a", "b", ""}, {"a", "stranger", ""}, {"B", "a", ""}});
  write("p.csv", "name\na\nb\nidle\n");
  const std::string command = "sgfkit standings --json --system league --players p.csv wins.sgf ";
  EXPECT_EQ(run(command).column("wins"), Json({1, 1, 0}));
  EXPECT_EQ(run(command + "--games --require size=9").column("unmet"), Json({"size", "size,listed", "size"}));
  write("d.csv", "file,result\nwins.sgf#2,ok\n");
  EXPECT_EQ(run(command + "--decisions d.csv").column("wins").front(), 2);
  write("d.csv", "black,white,result\na,b,drop\n");
  EXPECT_THAT(run(command + "--decisions d.csv").err, HasSubstr("they met more than once; give the file"));
  EXPECT_THAT(run(command + "--require colour=red").err, HasSubstr("is not KEY=VALUE"));
}

TEST_F(Systems, ALeagueAddsAForfeitAndDoubtsTwoEqualSlips) {
  write_wins({{"a", "b", ""}});
  write("d.csv", "black,white,result\nb,a,B+F\n");
  EXPECT_EQ(run("sgfkit standings --json --system league wins.sgf --decisions d.csv").column("wins"),
            Json({1, 1}));
  EXPECT_THAT(run("cp wins.sgf again.sgf; sgfkit standings --system league wins.sgf again.sgf").out,
              HasSubstr("too short to tell whether it is a copy"));
}

TEST_F(Systems, AKnockoutEndsWithItsFinalThoughRecordsAreMissing) {
  write_wins({{"a", "b", "Semi-final"}, {"c", "d", "Semi-final"}, {"a", "c", "Final"}, {"x", "y", "1"}});
  EXPECT_EQ(run("sgfkit standings --json --system knockout wins.sgf").column("place"),
            Json({1, 2, 3, 3, 3, 3}));
  EXPECT_THAT(run("sgfkit standings --system knockout wins.sgf").out,
              HasSubstr("after a tie that they won, there is no later one of x"));
}

TEST_F(Systems, AKnockoutHasSeedsSeriesAndAPlayoff) {
  write_wins({{"a", "c", "Final 1"},
              {"c", "a", "Final 2"},
              {"a", "c", "Final 3"},
              {"d", "b", "Third place"},
              {"a", "b", "Semi-final"},
              {"c", "d", "Semi-final"},
              {"d", "e", "1"}});
  const Outcome outcome = run("sgfkit standings --system knockout wins.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr("\nQuarter-finals\n  d beats e, B+R\n\nSemi-finals\n  a beats b, B+R\n  c beats d, "
                        "B+R\n\nFinal\n  a beats c, 2–1\n  d beats b, B+R, in a playoff\n"));
  EXPECT_EQ(run("sgfkit standings --json --system knockout wins.sgf").column("name"),
            Json({"a", "c", "d", "b", "e"}));
  write_wins({{"a", "b", "1"}, {"b", "c", "2"}});
  EXPECT_THAT(run("sgfkit standings --system knockout wins.sgf").out,
              HasSubstr("b has lost an earlier round, and plays on"));
}

TEST_F(Systems, ADoubleEliminationIsUpForReviewAndThenRankedAsOne) {
  write_wins(
      {{"a", "b", "1"}, {"c", "d", "1"}, {"a", "c", "2"}, {"b", "d", "2"}, {"b", "c", "3"}, {"a", "b", "4"}});
  const std::string command = "sgfkit standings --json --system knockout wins.sgf ";
  EXPECT_THAT(run(command).err, HasSubstr("(wins.sgf#6): b has lost an earlier round, and plays on"));
  write("d.csv", "file,result\nwins.sgf#6,ok\n");
  const Outcome outcome = run(command + "--decisions d.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.column("name"), Json({"a", "b", "c", "d"}));
  EXPECT_EQ(outcome.column("place"), Json({1, 2, 3, 4}));
}

TEST_F(Systems, ADoubleEliminationMayNeedASecondFinal) {
  std::vector<std::array<std::string, 3>> games{{"a", "b", "1"}, {"c", "d", "1"}, {"a", "c", "2"},
                                                {"b", "d", "2"}, {"b", "c", "3"}, {"b", "a", "4"}};
  write_wins(games);
  EXPECT_THAT(run("sgfkit standings --system knockout wins.sgf").out,
              HasSubstr("a second final may be missing"));
  games.push_back({"a", "b", "5"});
  write_wins(games);
  write("d.csv", "file,result\nwins.sgf#6,ok\nwins.sgf#7,ok\n");
  const Outcome outcome = run("sgfkit standings --json --system knockout wins.sgf --decisions d.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.column("name"), Json({"a", "b", "c", "d"}));
  EXPECT_EQ(outcome.column("place"), Json({1, 2, 3, 4}));
}

TEST_F(Systems, AKnockoutIsNotWonBeforeItsFinal) {
  for (const std::string round : {"Semi-final", "Final, game 1 of 5"}) {
    write_wins({{"a", "b", round}});
    EXPECT_THAT(run("sgfkit standings --system knockout wins.sgf").out, HasSubstr("has no winner yet"))
        << round;
  }
  write_wins({{"a", "b", "Final"}});
  write("p.csv", "name\na\nb\nc\n");
  EXPECT_THAT(run("sgfkit standings --system knockout wins.sgf --players p.csv").out,
              HasSubstr("missing for c"));
}

TEST_F(Systems, ALeagueNeverLetsAnAddedGameReplaceARecord) {
  write_wins({{"a", "b", ""}});
  const auto with = [&](const std::string& rows) {
    write("d.csv", "black,white,result,played,new,file\n" + rows);
    return run("sgfkit standings --json --system league wins.sgf --decisions d.csv");
  };
  for (const std::string rows : {"b,a,B+R,yes\n", "b,a,B+R,,yes\n"}) {
    EXPECT_EQ(with(rows).column("wins"), Json({1, 1})) << rows;
    EXPECT_EQ(with(rows).status, 0) << rows;
  }
  EXPECT_EQ(with("a,b,B+R,,yes\na,b,B+R,,yes\n").column("wins"), Json({3, 0}));
  EXPECT_EQ(
      run("sgfkit standings --json --system league wins.sgf --decisions d.csv --max-games 2").column("wins"),
      Json({2, 0}));
  for (const std::string rows : {"b,a,B+R\n", "a,b,B+R,yes\n"}) {
    const Outcome outcome = with(rows);
    EXPECT_EQ(outcome.column("name").front(), "a") << rows;
    EXPECT_EQ(outcome.column("wins"), Json({1, 0})) << rows;
    EXPECT_THAT(outcome.err, HasSubstr("d.csv:2 may be about this game or another")) << rows;
  }
  EXPECT_EQ(with(",,W+R,,,wins.sgf\n").column("name").front(), "b");
}

TEST_F(Systems, ALeagueAsksAboutANameThatIsNearlyOnItsList) {
  write_wins({{"A. Fenwick", "Bo Lind", ""}, {"Bo Lind", "Ada Guest", ""}});
  write("p.csv", "name\nAda Fenwick\nBo Lind\nTotal: 2\n");
  const Outcome outcome = run("sgfkit standings --system league --players p.csv wins.sgf");
  EXPECT_THAT(outcome.out, HasSubstr(R"(nobody is called "A. Fenwick"; is it Ada Fenwick?)"));
  EXPECT_THAT(outcome.out, HasSubstr("Ada Guest is not in the list of players"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Total")));
  EXPECT_THAT(outcome.err, HasSubstr("p.csv:4: \"Total: 2\" is taken for a sum"));
}

TEST_F(Systems, AKnockoutUnderWayHasNoWinner) {
  write_wins({{"a", "b", "1"}, {"c", "d", "1"}});
  const Outcome outcome = run("sgfkit standings --system knockout wins.sgf");
  EXPECT_THAT(outcome.out, HasSubstr("Still in"));
  EXPECT_THAT(outcome.out, HasSubstr("the knockout has no winner yet"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Final")));
}

TEST_F(Systems, GroupsHaveATableEach) {
  write_wins({{"a", "b", "1"}, {"d", "c", "1"}});
  write("p.csv", "name,group\na,West\nb,West\nc,East\nd,East\n");
  EXPECT_EQ(run("sgfkit standings --json --players p.csv wins.sgf").column("place"), Json({1, 1, 3, 3}));
  const Outcome outcome = run("sgfkit standings --json --groups --players p.csv wins.sgf");
  EXPECT_EQ(outcome.column("name"), Json({"d", "c", "a", "b"}));
  EXPECT_EQ(outcome.column("place"), Json({1, 2, 1, 2}));
  EXPECT_EQ(run("sgfkit standings --json --groups wins.sgf").column("place"), Json({1, 2, 1, 2}));
}

// X beats Y 2–0, and the two other matches are drawn.
TEST_F(Systems, TeamsHaveMatchAndBoardPoints) {
  write_wins({{"x1", "y1", "1"},
              {"x2", "y2", "1"},
              {"z1", "x1", "2"},
              {"x2", "z2", "2"},
              {"z1", "y1", "3"},
              {"y2", "z2", "3"}});
  write("p.csv", "name,team,board\nx1,X,1\nx2,X,2\ny1,Y,1\ny2,Y,2\nz1,Z,1\nz2,Z,2\n");
  const Outcome outcome = run("sgfkit standings --json --teams --players p.csv wins.sgf");
  EXPECT_EQ(outcome.column("team"), Json({"X", "Z", "Y"}));
  EXPECT_EQ(outcome.column("match_points"), Json({3, 2, 1}));
  EXPECT_EQ(outcome.column("board_points"), Json({3, 2, 1}));
  EXPECT_EQ(outcome.column("round_1"), Json({"3+ 2–0", nullptr, "1- 0–2"}));
  EXPECT_EQ(
      run("sgfkit standings --json --teams --team-order top-1 --players p.csv wins.sgf").column("top_1"),
      Json({2, 1, 0}));
  EXPECT_THAT(run("sed 's/(;PB.y2[^)]*)//' wins.sgf | sgfkit standings --teams --players p.csv -").out,
              HasSubstr("round 3 lacks a board of Y – Z"));
  EXPECT_THAT(run("sgfkit standings --teams wins.sgf").err, HasSubstr("no game is between two teams"));
}

}  // namespace
}  // namespace sgfkit::testing
