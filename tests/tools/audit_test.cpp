#include <fmt/core.h>

#include "sgf/document/coordinates.h"
#include "tests/support/nine_point_lead.h"
#include "tests/support/records.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Auditing : public Sandbox {
 protected:
  /// A game that White is winning by 12.5, up to one of White's or Black's last moves.
  static std::string played(const std::string& header, go::Color last, std::size_t left_out = 20) {
    const Records records(read_file(SGFKIT_ROOT "/samples/tournament/round3/board2.sgf"));
    const go::Game& game = records->game;
    std::size_t steps = game.steps() - left_out;
    if (game.move(steps - 1).color != last) --steps;
    std::string text = fmt::format("(;SZ[{}]KM[{}]{}", game.board().size().width,
                                   records->info.komi.value().to_string(), header);
    for (std::size_t step = 0; step < steps; ++step) text += sgf::to_sgf(game.move(step));
    return text + ")\n";
  }
};

TEST_F(Auditing, ListsAResignationByThePlayerWhoMovedLastAndLeads) {
  write("a.sgf", played("RE[W+R]", go::Color::White) + played("RE[B+R]", go::Color::White) +
                     played("RE[W+R]", go::Color::Black) + played("RE[B+T]", go::Color::White));
  const Outcome outcome = run("sgfkit score --json a.sgf");
  EXPECT_EQ(outcome.column("disputed"), Json({false, true, false, false}));
  EXPECT_EQ(outcome.column("status"), Json({"skipped", "skipped", "skipped", "skipped"}));
  EXPECT_GT(outcome.column("resigner_lead").at(1), 0);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("White is said to have resigned, but made the last move and"));
}

TEST_F(Auditing, GivesACommandThatMendsEachGame) {
  write("it's.sgf", played("PB[Ada]PW[Tomas]EV[Cup]DT[2004-03-15]RE[B+R]", go::Color::White) +
                        nine_point_lead("KM[6.5]RE[B+3.5]") + nine_point_lead("KM[6.5]RE[W+2.5]"));
  const Outcome listed = run("sgfkit score --disputed --json .");
  EXPECT_EQ(listed.column("game"), Json({3, 1, 2}));
  EXPECT_EQ(listed.column("fault"), Json({"winner", "winner", "margin"}));
  EXPECT_THAT(run("sgfkit score --disputed .").out,
              HasSubstr("Ada (Black) against Tomas (White), 2004-03-15, Cup\n"));
  for (const Json& command : listed.column("command")) EXPECT_EQ(run(command.get<std::string>()).status, 0);
  const Outcome again = run("sgfkit score --disputed .");
  EXPECT_EQ(again.out, "");
  EXPECT_EQ(again.status, 0);
}

TEST_F(Auditing, NeitherAcceptsNorDisputesARecordThatStopsEarly) {
  ASSERT_EQ(run("(head -n 15 $ROOT/samples/games/19x19.sgf; echo ')') > a.sgf").status, 0);
  const Json row = run("sgfkit score --json a.sgf").rows().at(0);
  EXPECT_EQ(row["reason"], "stops-early");
  EXPECT_EQ(row["agrees"], nullptr);
  EXPECT_EQ(row["disputed"], false);
  EXPECT_THAT(run("sgfkit score a.sgf").out, HasSubstr("the record stops before the game ended"));
}

TEST_F(Auditing, TakesTheExplanationThatFitsTheEvent) {
  const auto explained = [&](const std::string& result, const std::string& others) {
    write("a.sgf", nine_point_lead("EV[Cup]DT[2004]KM[6.5]" + result) + nine_point_lead(others, ";B[]") +
                       nine_point_lead(others, ";B[];W[]"));
    const Json row = run("sgfkit score --disputed --json a.sgf").rows().at(0);
    return Json({row["explanation"], row["event_games"]});
  };
  // A komi of 2.5 is too unusual for one game.
  EXPECT_EQ(explained("RE[B+6.5]", "EV[cup]DT[2004-05]KM[2.5]RE[B+6.5]"), Json({"komi", 2}));
  EXPECT_EQ(explained("RE[B+6.5]", "EV[Cup]DT[2005]KM[2.5]RE[B+6.5]"), Json({nullptr, 0}));
  EXPECT_EQ(explained("RE[B+6.5]", "EV[Cup]DT[2004]KM[6.5]RE[B+6.5]"), Json({"komi", 2}));
  EXPECT_EQ(explained("RE[B+8.5]", "EV[Other]DT[2004]KM[6.5]RE[B+2.5]"), Json({"komi", 0}));
  EXPECT_EQ(explained("RE[B+8.5]", "EV[Cup]DT[2004]KM[6.5]RE[B+2.5]"), Json({nullptr, 0}));
}

TEST_F(Auditing, TakesNeitherCopiesNorRoundedResultsForAnotherKomi) {
  const std::string copy = nine_point_lead("EV[Cup]KM[6.5]RE[B+6.5]");
  write("a.sgf", copy + copy + copy);
  EXPECT_EQ(run("sgfkit score --disputed --json a.sgf").column("event_games"), Json({0, 0, 0}));
  const std::string header = "EV[Cup]KM[6.5]RE[B+3]";
  write("b.sgf",
        nine_point_lead(header) + nine_point_lead(header, ";B[]") + nine_point_lead(header, ";B[];W[]"));
  const Json row = run("sgfkit score --disputed --json b.sgf").rows().at(0);
  EXPECT_EQ(row["explanation"], "rounded");
  EXPECT_THAT(row["command"].get<std::string>(), HasSubstr("RE=B+2.5"));
}

TEST_F(Auditing, GivesNoCommandThatMightSpoilASoundResult) {
  write("a.sgf", nine_point_lead("KM[6.5]RE[W+60.5]"));
  EXPECT_EQ(run("sgfkit score --disputed --json a.sgf").column("command"), Json::array({nullptr}));
  write("b.sgf", nine_point_lead("KM[6.5]RE[B+2.5]"));
  EXPECT_EQ(run("sgfkit score --disputed --json --komi 0.5 b.sgf").column("command"), Json::array({nullptr}));
}

TEST_F(Auditing, ShowsADisputeInTheReportAndInTheStandings) {
  write("a.sgf", played("PB[<i>Ada]PW[Tomas]RE[B+R]", go::Color::White));
  const std::string page = run("sgfkit report a.sgf --out -").out;
  EXPECT_THAT(page, HasSubstr("White is said to have resigned"));
  EXPECT_THAT(page, HasSubstr("The last position"));
  EXPECT_THAT(page, Not(HasSubstr("<i>Ada")));
  EXPECT_THAT(run("sgfkit report a.sgf --no-audit --out -").out, HasSubstr("The results were not checked"));
  EXPECT_THAT(run("sgfkit standings a.sgf").out,
              ::testing::ContainsRegex("To review.*White is said to have resigned"));
}

}  // namespace
}  // namespace sgfkit::testing
