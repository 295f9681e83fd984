#include "libgo/random.h"
#include "sgf/document/coordinates.h"
#include "sgfkit/go/game.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Database : public Sandbox {
 protected:
  void SetUp() override {
    write("db.sgf",
          "(;PB[Ada]BR[3d]PW[Bo]WR[1k]DT[1999-12-31]KM[6.5]EV[Spring "
          "Cup]RE[B+2.5];B[pd];W[dp];B[pp];W[dd];B[qc])"
          "(;PB[BO]BR[1k]PW[Ada]WR[3d]DT[2004]KM[6.5]RE[W+R];B[dd];W[dp];B[pd];W[pp];B[aa];W[aa])"
          "(;PB[井山]PW[A. Fenwick]DT[2010-05]RU[Chinese]RE[0];B[dp];W[pd];B[dd];W[pp];B[cq])"
          "(;PB[<script>alert(1)</script>]PW[Ada]SZ[9]HA[2]AB[cg][gc]KM[0.5]RE[B+T];W[gg])");
    write("aliases.csv", "Ada;A. Fenwick\r\nBo\r\n");
  }

  Json games(const std::string& arguments) const {
    return run("sgfkit " + arguments + " --json db.sgf").column("game");
  }
};

TEST_F(Database, AnyPropertyIsAColumnAndAKey) {
  EXPECT_EQ(run("sgfkit info --show RU --json db.sgf").column("RU"),
            Json::parse(R"([null,null,"Chinese",null])"));
  EXPECT_EQ(run("sgfkit stats --by BR --sort key --json db.sgf").column("BR"),
            Json::parse(R"(["1k","3d",null])"));
}

TEST_F(Database, OnePlayersSideIsTaken) {
  const Outcome colors = run("sgfkit stats --as ada --by color --json db.sgf");
  EXPECT_EQ(colors.column("wins"), Json({1, 1}));
  EXPECT_EQ(colors.column("losses"), Json({0, 1}));
  EXPECT_THAT(run("sgfkit stats --player ada --by color db.sgf").err, HasSubstr("--as"));
  EXPECT_EQ(run("sgfkit openings --as ada --depth 1 --min 1 --json db.sgf").column("wins"), Json({2}));
  EXPECT_EQ(run("sgfkit find --as bo --sequence Q16 --json db.sgf").column("outcome"),
            Json({"lost", "lost"}));
}

TEST_F(Database, VariationsAreSearchedOnRequest) {
  write("tree.sgf", "(;B[pd](;W[dp])(;W[qf](;B[nc])(;B[qe];W[pf])))");
  const std::string find = "sgfkit find tree.sgf --sequence 'Q16 R14 R15' --json";
  EXPECT_EQ(run(find).out, "");
  const Json row = run(find + " --variations").rows().at(0);
  EXPECT_EQ(row["variation"], "2.2");
  EXPECT_EQ(row["next"], "pf");
}

TEST_F(Database, SenseisDiagramsAreQueriesAndGames) {
  write("d.txt",
        "$$W Invasion\r\n$$ ---------+\r\n$$ . . . . . |\r\n$$ . . . . . |\r\n$$ . . X 1 . |\r\n$$ . . , 2 a "
        "|\r\n");
  const Json stones = run("sgfkit show --json d.txt").rows().at(0)["stones"];
  EXPECT_EQ(stones, Json::parse(R"({"black":["qc","rd"],"white":["rc"]})"));
  write("q.txt", "$$ ------+\n$$ . . . . |\n$$ . . . . |\n$$ ? X . . |\n$$ X ? . . |\n");
  EXPECT_EQ(games("find --diagram q.txt"), Json({1, 3}));
}

TEST_F(Database, FiltersChooseGames) {
  for (const auto& [filter, expected] : std::vector<std::pair<std::string, std::vector<int>>>{
           {"--player ada", {1, 2, 4}},
           {"--player ada --aliases aliases.csv", {1, 2, 3, 4}},
           {"--player 'a*' --versus bo", {1, 2}},
           {"--black bo", {2}},
           {"--white '*wick'", {3}},
           {"--event cup", {1}},
           {"--date 2000..", {2, 3}},
           {"--date ..2004-06", {1}},
           {"--rank 2k..5d", {1, 2}},
           {"--rank 1d..", {}},
           {"--size 9", {4}},
           {"--with-komi ..1", {4}},
           {"--handicap 0", {1, 2, 3}},
           {"--with-rules chinese", {3}},
           {"--winner black", {1, 4}},
           {"--ending time,draw", {3, 4}},
           {"--length 6..", {2}},
           {"--with EV", {1}},
           {"--with 'RU=chi*'", {3}},
           {"--without KM", {3}},
           {"--verdict error", {2}}}) {
    EXPECT_EQ(games("info " + filter), Json(expected)) << filter;
  }
  EXPECT_EQ(run("sgfkit info --date soon db.sgf").status, 2);
  EXPECT_EQ(run("sgfkit fix --size 9 db.sgf --join small.sgf; sgfkit info --json small.sgf").column("width"),
            Json({9}));
}

TEST_F(Database, StatsKeepUnknownApart) {
  const Outcome outcome = run("sgfkit stats --json --by komi db.sgf");
  EXPECT_EQ(outcome.column("key"), Json({0.5, 6.5, nullptr}));
  EXPECT_EQ(outcome.column("games"), Json({1, 2, 1}));
  EXPECT_EQ(outcome.column("black_win_rate_low"), Json({0.2065, 0.0945, 0.0546}));
  EXPECT_EQ(run("sgfkit stats --json --by decade,rank-difference db.sgf").column("key"),
            Json({"1990 / 3", "2000 / -3", "2010 / ?", "? / ?"}));
  EXPECT_EQ(
      run("sgfkit stats --json --by player --top 1 --aliases aliases.csv db.sgf").rows().at(0).at("wins"), 2);
  EXPECT_EQ(run("sgfkit stats --json --by opening --top 1 db.sgf").column("games"), Json({3}));
}

TEST_F(Database, StatsCountKoFights) {
  EXPECT_EQ(
      run("sgfkit stats --json $ROOT/tests/cases/{ko-retaken-after-threat,snapback}.sgf").column("ko_fights"),
      Json({1}));
}

TEST_F(Database, ShardsAreDisjointAndMergeExactly) {
  run("mkdir in; for n in $(seq 700); do cat db.sgf; done > in/big.sgf; sgfkit fix --split db.sgf --out in");
  const std::string each = "for k in 1 2 3; do sgfkit ";
  EXPECT_EQ(run(each + "info --json --shard $k/3 in; done | sort").out,
            run("sgfkit info --json in | sort").out);
  for (const std::string by : {"", "--by player", "--by year,komi"}) {
    run("rm -rf out; for k in 1 2 3; do SLURM_ARRAY_TASK_ID=$k $ROOT/tools/scripts/sgfkit-slurm 3 out stats "
        "in " +
        by + "; done");
    EXPECT_EQ(run("sgfkit stats --json --merge out/*.json").out, run("sgfkit stats --json in " + by).out)
        << by;
  }
  EXPECT_THAT(run("sgfkit stats --merge out/[12].json").err, HasSubstr("only 2 of the 3 shards"));
  EXPECT_THAT(run("sgfkit stats --merge out/*.json out/1.json").err, HasSubstr("is also in"));
}

TEST_F(Database, OpeningsMergeSymmetriesAndTranspositions) {
  const Outcome outcome = run("sgfkit openings --json --depth 5 db.sgf");
  EXPECT_EQ(
      outcome.rows().at(0),
      Json::parse(
          R"({"sequence": ";B[pd]", "depth": 1, "color": "B", "point": "pd", "games": 3, "black_wins": 1,
      "white_wins": 1, "draws": 1, "black_win_rate": 0.5, "first_year": 1999, "last_year": 2010, "transposes": false})"));
  EXPECT_EQ(std::ranges::count(outcome.column("transposes"), Json(true)), 1);
  EXPECT_EQ(run("sgfkit openings --json --corners db.sgf").column("games"), Json({12, 2, 1}));
  EXPECT_EQ(run("sgfkit openings --sgf db.sgf | sgfkit check --strict -").status, 0);
}

TEST_F(Database, FindLooksInEveryOrientation) {
  const Outcome outcome = run("sgfkit find --json --sequence 'Q16 D4 Q4 D16' db.sgf");
  EXPECT_EQ(outcome.column("move"), Json({4, 4, 4}));
  EXPECT_EQ(outcome.column("next"), Json({"qc", "sa", "qc"}));
  EXPECT_THAT(run("sgfkit find --sequence 'Q16 D4 Q4 D16' db.sgf").out,
              HasSubstr("a  Black R17         2       75.0%"));

  write("diagonal.txt", ". x\nX *\n* X\n");
  write("side.txt", "-----\n. . .\n. . .\n. O .\n");
  EXPECT_EQ(games("find --diagram diagonal.txt"), Json({1, 3}));
  EXPECT_EQ(games("find --diagram side.txt"), Json({4}));
  EXPECT_EQ(games("find --diagram side.txt --swap-colors"), Json({1, 3, 4}));
  EXPECT_EQ(games("find --sequence K17 --region J19:L17"), Json::array());
  EXPECT_EQ(games("find --sequence K17 --region J19:L17 --slide"), Json({1, 3, 4}));
  write("bad.txt", ". .\nX\n");
  EXPECT_THAT(run("sgfkit find --diagram bad.txt db.sgf").err, HasSubstr("bad.txt:2: this row"));
}

using Moves = std::vector<go::Move>;

Moves random_game(std::uint64_t seed, Moves moves = {}) {
  go::Random random(seed);
  go::Game game;
  for (const go::Move move : moves) game.play(move);
  while (moves.size() < 150) {
    const go::Move move{moves.size() % 2 == 0 ? go::Color::Black : go::Color::White,
                        {static_cast<int>(random.below(19)), static_cast<int>(random.below(19))}};
    if (is_legal(game.play(move))) moves.push_back(move);
  }
  return moves;
}

std::string record(const Moves& moves, const std::string& header = "") {
  std::string text = "(;" + header;
  for (const go::Move move : moves) text += sgf::to_sgf(move);
  return text + ")\n";
}

TEST_F(Database, DedupeTellsCopiesFromSharedOpenings) {
  const Moves game = random_game(1);
  Moves turned = game;
  for (go::Move& move : turned) move.point = {18 - move.point.y, move.point.x};
  Moves gapped = game;
  gapped.erase(gapped.begin() + 40, gapped.begin() + 42);
  const Moves cut(game.begin(), game.begin() + 70);
  write("a.sgf", record(game, "DT[1990]KM[5.5]") + record(game, "DT[1990-02-01]KM[6.5]PB[Ada]") +
                     record(turned) + record(gapped) + record(cut) + record(random_game(2, cut)) +
                     record({game.begin(), game.begin() + 20}) + "(;)(;)");
  const std::vector<Json> groups = run("sgfkit dedupe --json a.sgf --out out").rows();
  ASSERT_EQ(groups.size(), 1);
  std::string relations;
  for (const Json& copy : groups[0]["games"])
    relations += copy["game"].dump() + std::string(copy["relation"]) + ' ';
  EXPECT_EQ(relations, "2keep 1identical 3turned 4near 5cut ");
  EXPECT_EQ(groups[0]["conflicts"], Json({"moves", "komi"}));
  EXPECT_EQ(run("sgfkit info --json out").column("moves"), Json({150, 150, 20, 0, 0}));
  EXPECT_EQ(run("sgfkit stats --unique --json a.sgf").column("games"), Json({5}));
}

TEST_F(Database, AKifuNotesTheMovesThatItCannotShow) {
  EXPECT_THAT(run("sgfkit show --kifu $ROOT/tests/cases/ko-retaken-after-threat.sgf").out,
              HasSubstr(">12 at 8<"));
  EXPECT_THAT(run("sgfkit show --svg --game 4 db.sgf").out, HasSubstr("<title>&lt;script&gt;"));
  EXPECT_EQ(run("sgfkit show --svg db.sgf").status, 2);
}

TEST_F(Database, TheReportWorksInABrowser) {
  run("sgfkit report db.sgf --out page.html");
  const std::string page = browse("page.html", "document.querySelector('#opening-choices button').click()");
  EXPECT_THAT(page, HasSubstr("<td>&lt;script&gt;alert(1)&lt;/script&gt;</td>"));
  EXPECT_THAT(page, HasSubstr("<button>Back</button> 3 games"));
  EXPECT_THAT(page, HasSubstr("White plays on the stone at A19"));
}

}  // namespace
}  // namespace sgfkit::testing
