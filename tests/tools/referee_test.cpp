// Whatever a referee rules, the written record gives the same count again.
#include <random>

#include "sgf/document/coordinates.h"
#include "tests/support/sandbox.h"
#include "tools/web/desk/desk.h"

namespace sgfkit::testing {
namespace {

// A game that is finished by the count, one with passes, one with marks, one that is far from over, and one
// by area.
constexpr std::array kGames{
    "sgfkit fix --game 1 --join - $ROOT/tests/libgo/endings.sgf",
    "sgfkit fix --game 4 --join - $ROOT/tests/libgo/endings.sgf | sed 's/RU\\[[^]]*]//'",
    "cat $ROOT/samples/games/13x13-handicap.sgf",
    "cat $ROOT/samples/games/9x9-marked.sgf",
    "(head -n 12 $ROOT/samples/games/19x19.sgf; echo ')')",
    "sgfkit fix --game 5 --rules chinese --join - $ROOT/tests/libgo/endings.sgf",
};

class Referee : public Sandbox, public ::testing::WithParamInterface<std::size_t> {
 protected:
  void SetUp() override {
    run(std::string(kGames[GetParam()]) + " > a.sgf");
    call({{"call", "addRecords"}, {"name", "a.sgf"}, {"container", "a.sgf"}, {"member", 0}}, read("a.sgf"));
  }

  Json call(const Json& request, std::string_view bytes = "") {
    web::Reply reply = desk_.call(request.dump(), bytes);
    saved = std::move(reply.bytes);
    return Json::parse(reply.json).value("answer", Json());
  }

  Json count(const std::string& arguments) const {
    const Json row = run("sgfkit score --json " + arguments).rows().at(0);
    Json facts;
    for (const char* field :
         {"status", "result", "dead", "territory", "added", "sheet", "komi", "rules", "ruled"})
      facts[field] = row[field];
    return facts;
  }

  template <typename Items>
  const auto& any_of(const Items& items) {
    return *std::next(items.begin(), static_cast<int>(random() % items.size()));
  }

  std::string any_point(const Json& view) {
    const std::size_t side = view["grid"]["height"];
    return sgf::to_sgf(go::Point(static_cast<int>(random() % side), static_cast<int>(random() % side)));
  }

  std::mt19937 random{static_cast<unsigned>(GetParam())};
  std::string saved;

 private:
  web::Desk desk_;
};

TEST_P(Referee, RulingsAtTheDeskAndOnTheCommandLineReadBackTheSame) {
  Json view = call({{"call", "view"}, {"game", 0}, {"edits", Json::object()}});
  const std::array<Json, 4> terms{Json{{"komi", "7.5"}}, Json{{"rules", "korean"}}, Json{{"komi", "-3"}},
                                  Json{{"rules", "aga"}}};
  for (int click = 0; click < 4; ++click) {
    Json edits = view["edits"];
    if (click == 2) edits.update(any_of(terms));
    const Json& moves = view["count"]["numbers"];
    const std::string point = click == 1 && !moves.empty() ? moves.begin().key() : any_point(view);
    if (const Json next = call({{"call", "view"}, {"game", 0}, {"edits", edits}, {"toggle", point}});
        !next.is_null())
      view = next;
  }
  ASSERT_FALSE(view["changes"].empty());

  std::string options;
  for (const auto& [field, option] : {std::pair{"dead", "--mark-dead"},
                                      {"alive", "--mark-alive"},
                                      {"leftOut", "--leave-out"},
                                      {"added", "--add-move"}}) {
    for (const std::string point : view["edits"].value(field, Json::array()))
      options += std::string(option) + ' ' + point + ' ';
  }
  for (const std::string field : {"komi", "rules"}) {
    if (const std::string value = view["edits"][field]; !value.empty())
      options.append("--" + field + '=').append(value + ' ');
  }
  SCOPED_TRACE(options);
  const Json ruled = count(options + "--write --replace --unsure --out written a.sgf");
  EXPECT_EQ(ruled["result"], view["count"]["result"]);
  EXPECT_EQ(ruled["ruled"], true);
  EXPECT_EQ(count("written"), ruled);
  for (const bool is_accepted : {false, true}) {
    call({{"call", "export"},
          {"kind", "game"},
          {"game", 0},
          {"edits", view["edits"]},
          {"counted", is_accepted}});
    EXPECT_EQ(saved, read("written/a.sgf"));
  }
}

TEST_P(Referee, EachWrittenRulingBuildsOnTheLast) {
  const Json view = call({{"call", "view"}, {"game", 0}, {"edits", Json::object()}});
  for (int step = 0; step < 5; ++step) {
    const Json before = count("a.sgf");
    const std::string point = any_point(view);
    const std::string ruling = step == 1 && !before["added"].empty()
                                   ? "--leave-out " + any_of(before["added"])["point"].get<std::string>()
                               : step == 2 && !before["dead"].empty()
                                   ? "--mark-alive " + any_of(before["dead"]).get<std::string>()
                               : step == 3                               ? "--prisoners 9,2"
                               : view["count"]["stones"].contains(point) ? "--mark-dead " + point
                                                                         : "--add-move W:" + point;
    const Json ruled = count(ruling + " --write --replace --unsure --in-place a.sgf");
    EXPECT_EQ(count("a.sgf"), ruled["status"] == "error" ? before : ruled) << ruling;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, Referee, ::testing::Range<std::size_t>(0, kGames.size()));

class Terms : public Sandbox {};

TEST_F(Terms, AnotherKomiMovesTheMarginAndNothingElse) {
  run(std::string(kGames[1]) + " > a.sgf");
  const Json usual = run("sgfkit score --json a.sgf").rows().at(0);
  for (const double komi : {7.5, 8.0, -18.0}) {
    const std::string option = " --komi=" + std::to_string(komi).substr(0, 4);
    const Json other = run("sgfkit score --json a.sgf" + option).rows().at(0);
    for (const char* field : {"rules", "added", "dead", "territory"})
      EXPECT_EQ(other[field], usual[field]) << komi;
    EXPECT_EQ(other["margin"].get<double>() + komi,
              usual["margin"].get<double>() + usual["komi"].get<double>());
    EXPECT_EQ(run("sgfkit fix --join - a.sgf" + option + " | sgfkit score --json -").column("result").at(0),
              other["result"]);
  }
}

TEST_F(Terms, ATypedBoardIsCountedWithItsPrisonersAndKeepsThem) {
  write("board.txt", ". x o . .\nx x o . .\n. x o o o\nx x o . .\n. x o . .\n");
  const std::string score = "sgfkit score --json --komi 0.5 board.txt";
  EXPECT_EQ(run(score).column("result"), Json({"W+5.5"}));
  EXPECT_EQ(run(score + " --prisoners 9,2 --write --unsure --out kept").column("result"), Json({"B+1.5"}));
  EXPECT_EQ(run("sgfkit score --json kept").column("result"), Json({"B+1.5"}));
  EXPECT_THAT(run(score + " --prisoners 9").err, HasSubstr("not two numbers"));
  EXPECT_THAT(run(score + " --prisoners 9,2 --rules chinese").err, HasSubstr("--prisoners has no effect"));
}

TEST_F(Terms, AKomiInStonesReadsBackAsItWasCounted) {
  write("board.txt", ". x o . .\nx x o . .\n. x o o o\nx x o . .\n. x o . .\n");
  EXPECT_EQ(run("sgfkit score --json --komi 3.75 --write --unsure --out kept board.txt").column("result"),
            Json({"W+12.5"}));
  EXPECT_EQ(run("sgfkit score --json kept").column("result"), Json({"W+12.5"}));
}

TEST_F(Terms, FixWritesAKomiInStonesAsPoints) {
  write("a.sgf", "(;SZ[9]RU[Japanese]KM[6.5];B[aa])");
  EXPECT_THAT(run("sgfkit fix --komi 3.75 --join - a.sgf").out, HasSubstr("KM[7.5]"));
}

TEST_F(Terms, ARulingThatADoubtAsksForGivesItsResult) {
  run("(head -n 27 $ROOT/samples/games/19x19.sgf; echo ')') > a.sgf");
  const Json doubts = run("sgfkit score --json a.sgf").column("doubts")[0];
  ASSERT_GE(doubts.size(), 2);
  for (const Json& doubt : doubts) {
    const std::string move = doubt["color"].get<std::string>() + ':' + doubt["point"].get<std::string>();
    EXPECT_EQ(run("sgfkit score --json a.sgf --add-move " + move).column("margin")[0], doubt["margin"])
        << move;
  }
}

TEST_F(Terms, ACorrectedMoveTakesTheWrittenCountAway) {
  run(std::string(kGames[0]) + " > a.sgf; sgfkit score --write --replace --unsure --in-place a.sgf");
  EXPECT_THAT(run("sgfkit edit --dry-run --move 247=pass a.sgf").out,
              HasSubstr("the count of the old moves"));
  run("sgfkit edit --in-place --move 247=pass a.sgf");
  EXPECT_THAT(read("a.sgf"), ::testing::Not(HasSubstr("]XF[")));
  EXPECT_THAT(read("a.sgf"), HasSubstr("[marks:XF["));
}

}  // namespace
}  // namespace sgfkit::testing
