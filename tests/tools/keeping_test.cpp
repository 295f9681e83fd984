#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Keeping : public Sandbox {
 protected:
  void SetUp() override {
    const std::string sample = read_file(std::filesystem::path(SGFKIT_ROOT) / "samples/games/19x19.sgf");
    for (std::size_t at = 0; (at = sample.find(';', at + 1)) != std::string::npos;) {
      if (sample[at + 2] == '[' && sample[at + 5] == ']') moves_.push_back(sample.substr(at, 6));
    }
  }

  std::string game(const std::string& header) const { return game(header, moves_); }
  static std::string game(const std::string& header, const std::vector<std::string>& moves) {
    std::string text = "(;" + header;
    for (const std::string& move : moves) text += move;
    return text + ')';
  }

  std::vector<std::string> moves_;
};

TEST_F(Keeping, ABatchGivesOnlyItsNewGames) {
  write("master/old.sgf", game("RE[B+R]", {moves_.begin(), moves_.end() - 20}));
  write("batch/copy.sgf", game("EV[Cup]RE[W+R]"));
  write("batch/new.sgf", "(;B[aa])");
  const Outcome outcome = run("sgfkit dedupe batch --against master --out new --strict");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("has 20 more moves, EV"));
  EXPECT_THAT(
      outcome.out,
      HasSubstr("differ on winner: Black in master/old.sgf; White in batch/copy.sgf\n  differ on result"));
  EXPECT_EQ(run("ls new").out, "new.sgf\n");
  EXPECT_EQ(run("sgfkit dedupe batch --against nowhere --out none").status, 2);
}

TEST_F(Keeping, ABatchInsideTheMasterIsNoPartOfIt) {
  write("all/old.sgf", "(;B[aa])");
  write("all/inbox/new.sgf", game(""));
  EXPECT_THAT(run("sgfkit dedupe all/inbox --against all").err, HasSubstr("1 game new"));
  EXPECT_EQ(run("sgfkit dedupe all --against all/.").status, 2);
}

TEST_F(Keeping, TheBetterRecordIsKept) {
  write("1.sgf", game("PB[\xe6\x9f\xaf\xe6\xb4?]PW[Bo]BR[9d]WR[9d]TM[60]PC[Server]"));
  write("2.sgf", game("PB[Ke Jie]PW[Bo]EV[Cup]"));
  const Json group = run("sgfkit dedupe --json 1.sgf 2.sgf").rows().at(0);
  EXPECT_EQ(group["games"][0]["file"], "2.sgf");
  EXPECT_EQ(group["kept_for"], "readable");
}

TEST_F(Keeping, ProblemsAreCopiesInAnyOrientation) {
  write("p.sgf",
        "(;AB[ab][bb][cb]AW[ba]C[one])(;AB[sr][rr][qr]AW[rs]C[two])"
        "(;AB[ab][bb][cb]AW[ca])(;AB[ab][bb][cb]AW[ba]PL[W])");
  const std::vector<Json> groups = run("sgfkit dedupe --json p.sgf").rows();
  ASSERT_EQ(groups.size(), 1);
  EXPECT_EQ(groups[0]["games"].size(), 2);
}

TEST_F(Keeping, DiffSeesThroughATurnAndSwappedColours) {
  write("a.sgf", game("KM[6.5]EV[Cup]"));
  std::vector<std::string> other = moves_;
  other.erase(other.begin() + 40, other.begin() + 42);
  for (std::string& move : other) move = {';', move[1] == 'B' ? 'W' : 'B', '[', move[4], move[3], ']'};
  write("b.sgf", game("KM[6.50]", other));
  const Outcome outcome = run("sgfkit diff --json a.sgf b.sgf");
  EXPECT_EQ(outcome.status, 1);
  const Json found = outcome.rows().at(0);
  EXPECT_EQ(found["headers"], Json::parse(R"([{"property":"EV","a":"Cup","b":null}])"));
  EXPECT_EQ(found["colors_swapped"], true);
  ASSERT_EQ(found["moves"].size(), 2);
  EXPECT_EQ(found["moves"][0]["a"], moves_[40].substr(3, 2));
  EXPECT_THAT(run("sgfkit diff a.sgf b.sgf").out, HasSubstr("from move 41: only A has 2 moves"));
  EXPECT_EQ(run("sgfkit diff a.sgf a.sgf").status, 0);
}

TEST_F(Keeping, ASuggestedCommandRestoresTheGame) {
  write("sound.sgf", game(""));
  std::vector<std::string> slipped = moves_;
  slipped[30].replace(3, 2, moves_[90].substr(3, 2));
  write("it's.sgf", game("", slipped));
  const std::vector<Json> rows = run("sgfkit check --suggest --json .").rows();
  EXPECT_EQ(rows.at(1)["suggestions"], Json::array());
  const Json best = rows.at(0)["suggestions"].at(0);
  EXPECT_EQ(best["kind"], "copy");
  EXPECT_EQ(best["move"], 31);
  EXPECT_EQ(run(best["command"].get<std::string>() + " && sgfkit diff it*.sgf sound.sgf").status, 0);
}

TEST_F(Keeping, MovesThatAreWrittenTwiceAreFoldedAndFound) {
  std::vector<std::string> slipped = moves_;
  slipped.insert(slipped.begin() + 20, {moves_[2], moves_[3]});
  write("a.sgf", game("", slipped));
  const std::string text = run("sgfkit check --suggest a.sgf").out;
  EXPECT_THAT(text, HasSubstr("and 1 illegal move that may only follow from it"));
  EXPECT_THAT(text, HasSubstr("sgfkit edit a.sgf --remove 21 --remove 22 --in-place"));
  EXPECT_THAT(run("sgfkit check --all-errors a.sgf").out, HasSubstr("error: move 22"));
}

TEST_F(Keeping, AGameEndedByAnIllegalKoNeedsNoCorrection) {
  write("a.sgf", "(;SZ[5]RE[Void]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])");
  EXPECT_THAT(run("sgfkit check --suggest a.sgf").out, HasSubstr("probably really played"));
  EXPECT_EQ(run("sgfkit check --suggest --json a.sgf").column("suggestions"), Json::parse("[[]]"));
}

TEST_F(Keeping, TheReportListsEveryErrorAndSortsThem) {
  std::string games = game("RE[B+R]EV[A & B]") + game("RE[W+R]EV[A & B]");
  for (int index = 0; index < 30; ++index)
    games += index == 17 ? "(;EV[A & B];B[aa];W[aa];B[aa])" : "(;EV[A & B];B[aa];W[aa])";
  write("all.sgf", games);
  run("sgfkit report all.sgf --event 'A & B' --out r.html");
  const std::string page = read("r.html");
  EXPECT_THAT(page,
              HasSubstr("Here are all 30 games with errors. <code>sgfkit check all.sgf --event 'A &amp; B'"));
  EXPECT_THAT(page,
              HasSubstr("<td>winner</td><td>all.sgf#1</td><td>Black</td><td>all.sgf#2</td><td>White</td>"));
  EXPECT_THAT(page, HasSubstr("Every figure counts each record"));
  EXPECT_THAT(browse("r.html", R"(
    document.querySelectorAll('.sortable label')[1].click();
    const rows = [...document.querySelector('.sortable').rows].slice(1).sort((a, b) => a.offsetTop - b.offsetTop);
    document.title = 'top ' + rows[0].cells[0].textContent;)"),
              HasSubstr("<title>top all.sgf#20<"));
}

TEST_F(Keeping, FiguresHaveTheHeaderAndMarkIllegalMoves) {
  write("a.sgf", "(;SZ[9]PB[<Ada>]BR[3d]EV[Cup]RO[2]KM[6.5];B[aa];W[bb];B[cc];W[cc];B[zz])");
  const std::string page = run("sgfkit show --kifu --per-figure 2 a.sgf").out;
  EXPECT_THAT(page, HasSubstr("&lt;Ada&gt; 3d (Black)"));
  EXPECT_THAT(page, HasSubstr("Cup · Round 2"));
  EXPECT_THAT(page, HasSubstr("Figure 2: moves 3 to 4.</b> 4 at 3 is illegal (occupied)"));
  EXPECT_THAT(page, HasSubstr("Figure 3: moves 5 to 5.</b> 5 is illegal (off-board)"));
}

}  // namespace
}  // namespace sgfkit::testing
