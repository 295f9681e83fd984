// A second opinion is only worth something under the game's own rules.

#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Engine : public Sandbox {
 protected:
  /// Black leads by 9 in area and by 10 in territory, with a dead stone on B6. With a result that is not
  /// understood, the count is unsure.
  static std::string position(const std::string& header) {
    return "(;SZ[9]AB[ea:ei][ae:de][bb][bg]AW[fa:fi][ge:ie][hb][hg][ih][bd]" +
           (header == "KM[6.5]" ? header : header + "KM[0]RE[much]") + ";B[];W[])\n";
  }

  /// Two handicap stones as moves, and then two walls.
  static std::string handicap_game(const std::string& header) {
    std::string moves = ";B[cc];B[cg]";
    for (char row = 'a'; row <= 'i'; ++row) moves += std::string(";W[f") + row + "];B[e" + row + ']';
    return "(;SZ[9]HA[2]KM[0]RE[much]" + header + moves + ";W[];B[])\n";
  }
};

TEST_F(Engine, IsAskedAboutUnsureGamesOnly) {
  write("a.sgf", position("KM[6.5]") + position(""));
  const Outcome outcome = run("sgfkit score --json --engine \"$GNUGO --mode gtp\" a.sgf");
  EXPECT_EQ(outcome.column("engine_result"), Json({nullptr, "B+10"}));
  EXPECT_EQ(outcome.rows().at(1).at("engine_dead"), Json({"bd"}));
}

TEST_F(Engine, NamesOnlyTheDeadStonesOfAGameWithoutKomi) {
  write("a.sgf", position(""));
  const Json row =
      run("sed 's/KM.0.//' a.sgf | sgfkit score --json --engine \"$GNUGO --mode gtp\" -").rows().at(0);
  EXPECT_EQ(row.at("engine_result"), nullptr);
  EXPECT_EQ(row.at("engine_dead"), Json({"bd"}));
}

TEST_F(Engine, GnuGoCountsByEachGamesRules) {
  write("a.sgf", position("RU[Chinese]") + position("RU[Japanese]") + handicap_game("RU[Chinese]") +
                     handicap_game("RU[AGA]") + handicap_game("RU[NZ]") + handicap_game("RU[Japanese]"));
  const Outcome outcome = run("sgfkit score --json --engine \"$GNUGO --mode gtp\" a.sgf");
  EXPECT_EQ(outcome.column("result"), Json({"B+9", "B+10", "B+7", "B+8", "B+9", "B+7"}));
  EXPECT_EQ(outcome.column("engine_result"), outcome.column("result"));
}

TEST_F(Engine, GivesNoOpinionUnderOtherRules) {
  write("a.sgf", position("RU[Japanese]"));
  const Outcome outcome = run("sgfkit score --json --engine \"$GNUGO --mode gtp --chinese-rules\" a.sgf");
  EXPECT_THAT(outcome.column("engine_failure").at(0).get<std::string>(),
              HasSubstr("does not count by the game's rules"));
}

TEST_F(Engine, KataGoIsToldEveryAxis) {
  write("a.sgf", handicap_game("RU[koSITUATIONALscoreAREAtaxALLsui1button1whbN]"));
  write(
      "engine",
      R"(while read -r c; do echo "$c" >>heard; [ "$c" = final_score ] && echo "= B+1" || echo =; echo; done)");
  run("sgfkit score --engine 'sh engine' a.sgf");
  for (const char* told :
       {R"("ko":"SITUATIONAL","scoring":"AREA","tax":"ALL","suicide":true,"hasButton":true)",
        "\nset_free_handicap C7 C3\nkomi 2\nplay W F9\n"})
    EXPECT_THAT(read("heard"), HasSubstr(told));
}

TEST_F(Engine, ABadOneCostsOnlyItsOpinion) {
  write("a.sgf", position("") + position(""));
  for (const auto& [engine, failure] : std::vector<std::pair<std::string, std::string>>{
           {"sleep 600", "it did not answer in time"},
           {"echo no net >&2", "it ended, and its last words were: no net"},
           {"yes", "it does not speak GTP"},
           {"while read c; do printf \"= soon\\n\\n\"; done", "it named a stone that is not there"}}) {
    const Outcome outcome = run("sgfkit score --json --engine-timeout 2 --engine '" + engine + "' a.sgf");
    EXPECT_EQ(outcome.column("engine_failure"), Json({failure, failure}));
    EXPECT_EQ(outcome.column("margin"), Json({10, 10}));
  }
}

}  // namespace
}  // namespace sgfkit::testing
