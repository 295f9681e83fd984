#include <fmt/core.h>
#include <gmock/gmock.h>

#include "sgf/import/import.h"
#include "sgf/import/json_framer.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string ogs_game(std::string_view fields, std::string_view moves = "[[2,2,1000],[6,6,2000]]") {
  return fmt::format(R"({{"width":9,"height":9,"players":{{"black":{{"id":1,"username":"ada"}},)"
                     R"("white":{{"id":2,"username":"bo"}}}},"moves":{}{}{}}})",
                     moves, fields.empty() ? "" : ",", fields);
}

// Without its line breaks.
std::string ogs_as_sgf(std::string_view fields, std::string_view moves = "[]") {
  std::string sgf = foreign::convert_ogs(ogs_game(fields, moves)).sgf;
  std::erase(sgf, '\n');
  return sgf;
}

TEST(Ogs, EachOutcomeIsAResult) {
  for (const auto& [fields, result] : {std::pair{R"("winner":1,"outcome":"1 point")", "B+1"},
                                       {R"("winner":"white","outcome":"r")", "W+R"},
                                       {R"("winner":2,"outcome":"Stone Removal Timeout")", "W+T"},
                                       {R"("winner":2,"outcome":"Disconnection")", "W+F"},
                                       {R"("winner":1,"outcome":"Moderator Decision")", "B+"},
                                       {R"("winner":1,"outcome":"Cancellation")", "Void"},
                                       {R"("winner":0,"outcome":"0 points")", "0"},
                                       {R"("black_player_id":7,"winner":7,"outcome":"Timeout")", "B+T"}}) {
    const Records records(ogs_game(fields));
    EXPECT_EQ(records->info.result, sgf::Result::parse(result)) << fields;
    EXPECT_EQ(records.findings(), "") << fields;
  }
}

TEST(Ogs, AResultThatIsNotUnderstoodIsNamedAndKept) {
  EXPECT_EQ(Records(ogs_game(R"("winner":1,"outcome":"Bribery")")).findings(), "warning dialect");
  EXPECT_THAT(ogs_as_sgf(R"("winner":1,"outcome":"Bribery")"), HasSubstr("RE[B+]XO[source:outcome Bribery]"));
  const Records stranger(ogs_game(R"("winner":9,"outcome":"Resignation")"));
  EXPECT_FALSE(stranger->info.result);
  EXPECT_EQ(stranger.findings(), "warning dialect");
}

TEST(Ogs, TeamsRanksAndDates) {
  const std::string sgf = ogs_as_sgf(
      R"("rengo_teams":{"black":[{"id":1,"username":"a","rank":29.9},{"id":5,"username":"b]","ranking":30}],)"
      R"("white":[{"id":2,"username":"c","rank":39,"professional":true}]},"winner":5,"outcome":"Resignation",)"
      R"("start_time":1600000000,"end_time":1600090000,"komi":"50.00")");
  for (const char* part :
       {R"(PB[a & b\]]BR[1k & 1d])", "PW[c]WR[3p]", "RE[B+R]", "DT[2020-09-13,2020-09-14]", "KM[50.0]"})
    EXPECT_THAT(sgf, HasSubstr(part));
}

TEST(Ogs, TheClockFollowsFromTheTimesOfTheMoves) {
  const std::string moves = "[[0,0,9000],[1,0,4500],[2,0,12000],[3,0,11000],[4,0,7000],[5,0,1000]]";
  const auto under = [&](std::string_view control) {
    return ogs_as_sgf(fmt::format(R"("time_control":{{{}}})", control), moves);
  };
  EXPECT_THAT(under(R"("system":"absolute","total_time":60)"),
              HasSubstr("TM[60];B[aa]BL[60];W[ba]WL[55.5];B[ca]BL[48]"));
  EXPECT_THAT(under(R"("system":"fischer","initial_time":20,"time_increment":8,"max_time":22)"),
              HasSubstr("TM[20]OT[8 fischer, max 22];B[aa]BL[20];W[ba]WL[22];B[ca]BL[16]"));
  EXPECT_THAT(
      under(R"("time_control":"byoyomi","main_time":5,"period_time":5,"periods":4)"),
      HasSubstr("OT[4x5 byo-yomi];B[aa]BL[5];W[ba]WL[0.5];B[ca]BL[5]OB[3];W[da]WL[5]OW[2];B[ea]BL[5]OB[2]"));
  EXPECT_THAT(under(R"("system":"canadian","main_time":5,"period_time":30,"stones_per_period":2)"),
              HasSubstr(";B[ca]BL[23]OB[1];W[da]WL[19.5]OW[1];B[ea]BL[30]OB[2]"));
}

TEST(Ogs, AClockThatMustHaveBeenPausedHasNoReadings) {
  const std::string control = R"("time_control":{"system":"absolute","total_time":60)";
  EXPECT_THAT(ogs_as_sgf(control + "}", "[[0,0,1],[1,0,1],[2,0,900000]]"),
              HasSubstr("TM[60];B[aa];W[ba];B[ca])"));
  EXPECT_THAT(ogs_as_sgf(control + R"(,"pause_on_weekends":true})", "[[0,0,1]]"), Not(HasSubstr("BL[")));
}

TEST(Ogs, OldFormsOfMovesAndHandicaps) {
  EXPECT_THAT(ogs_as_sgf("", R"("aa..!2bbcc")"), HasSubstr(";B[aa];W[];AW[bb];B[cc])"));
  EXPECT_THAT(ogs_as_sgf("", R"([{"x":1,"y":2},[3,3,0,0,{"edited":true}],[4,4]])"),
              HasSubstr(";B[bc];AE[dd];W[ee])"));
  EXPECT_THAT(ogs_as_sgf(R"("handicap":2)", "[[4,4]]"), HasSubstr("HA[2]AB[gc][cg];W[ee]"));
  EXPECT_THAT(ogs_as_sgf(R"("handicap":2,"ogs_import":1)", "[[4,4]]"), HasSubstr("AB[cc][gg];W[ee]"));
  EXPECT_THAT(ogs_as_sgf(R"("handicap":2,"rules":"chinese")", "[[0,0],[1,1],[2,2]]"),
              HasSubstr(";B[aa];B[bb];W[cc]"));
  EXPECT_EQ(ogs_as_sgf(R"json("original_sgf":"(;PB[x];B[aa])")json"), "(;PB[x];B[aa])");
}

TEST(Ogs, MarksHoldDeadStonesAndTerritoryAlone) {
  EXPECT_THAT(
      ogs_as_sgf(
          R"("winner":1,"outcome":"5 points","removed":"ggee","score":{"black":{"scoring_positions":"ccaagg"}})",
          "[[2,2],[6,6]]"),
      HasSubstr(";W[gg]TB[aa][gg])"));
  EXPECT_THAT(ogs_as_sgf(R"("winner":1,"outcome":"Resignation","removed":"gg")", "[[2,2],[6,6]]"),
              Not(HasSubstr("TB")));
}

TEST(Ogs, ChatBecomesCommentsAndSecretsAreDropped) {
  const std::string sgf =
      ogs_as_sgf(R"("auth":"secret","chat_log":[{"player_id":2,"move_number":9,"body":"gg"},)"
                 R"({"username":"cy","move_number":0,"body":"hi"}])",
                 "[[0,0]]");
  EXPECT_THAT(sgf, HasSubstr("C[cy: hi];B[aa]C[bo: gg]"));
  EXPECT_THAT(sgf, Not(HasSubstr("secret")));
}

TEST(Ogs, ABadLineCostsOnlyItself) {
  const std::string good = ogs_game("");
  const Records records(good + "\r\n\n" + good.substr(0, 50) + "\nrubbish\n" + R"({"id":1})" + '\n' +
                        ogs_game("", R"([[0,0],"x"])") + '\n' + ogs_game("", "[[0,0],[0,0]]"));
  ASSERT_EQ(records.size(), 6);
  for (std::size_t game = 0; const char* findings : {"", "error truncated", "error no-game", "error no-game",
                                                     "error stray-text", "error occupied 2"}) {
    EXPECT_EQ(records.findings(game), findings);
    EXPECT_EQ(records[game].frame.number, game + 1);
    for (const sgf::Diagnostic& each : records[game].findings.diagnostics()) EXPECT_EQ(each.line, game + 2);
    ++game;
  }
}

TEST(Ogs, GamesAreFoundInEveryLayoutHoweverTheTextArrives) {
  const std::string game = ogs_game(R"("game_name":"} \" {")");
  const std::string indented = "{\n  " + game.substr(1, game.size() - 2) + "\n}";
  for (const std::string& text :
       {fmt::format("{0}\n{0}\n{0}", game), fmt::format("[{0},{0},{0}]", game),
        fmt::format("[\n{0},\n{0},\n{0}\n]\n", indented), fmt::format("{0}\n{0}\n{0}\n", indented)}) {
    const Records records(text);
    ASSERT_EQ(records.size(), 3) << text;
    for (std::size_t index = 0; index < 3; ++index) EXPECT_EQ(records[index].moves, 2) << text;
    foreign::JsonFramer framer(text);
    std::optional<std::size_t> next;
    for (std::size_t size = 1; !next; ++size)
      next = framer.find_next_game(std::string_view(text).substr(0, size));
    EXPECT_EQ(next, records[0].frame.bytes.size());
  }
}

}  // namespace
}  // namespace sgfkit::testing
