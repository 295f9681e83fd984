#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Merge : public Sandbox {
 protected:
  void copy(const std::string& name, const std::string& changes) const {
    ASSERT_EQ(run("mkdir -p $(dirname " + name + "); sgfkit edit $ROOT/samples/games/19x19.sgf " + changes +
                  " --out - > " + name)
                  .status,
              0);
  }
};

TEST_F(Merge, KeepsTheTrueMovesWithTheHeadersOfTheMistypedCopy) {
  copy("in/a.sgf", "--set EV=Cup --set RE=W+5.5 --move 9=K3");
  copy("in/b.sgf", "--set PC=Lund");
  const std::string before = read("in/a.sgf") + read("in/b.sgf");
  const Outcome outcome = run("sgfkit dedupe in --merge --out merged --json");
  const Json group = outcome.rows().at(0);
  EXPECT_EQ(group["conflicts"], Json({"moves", "result"}));
  EXPECT_EQ(group["kept_for"], "true-moves");
  EXPECT_EQ(group["games"][1]["other_moves"]["move"], 9);
  EXPECT_EQ(group["games"][1]["merged"]["conflicts"][0]["other"], "W+5.5");
  EXPECT_EQ(run("ls merged").out, "b.sgf\n");
  EXPECT_EQ(run("sgfkit info merged --json").column("event"), Json({"Cup"}));
  EXPECT_EQ(read("in/a.sgf") + read("in/b.sgf"), before);

  EXPECT_EQ(run("sgfkit dedupe merged in --merge --out again && cmp merged/b.sgf again/b.sgf").status, 0);
}

TEST_F(Merge, WritesTheFilesOfAMasterThatGainWhole) {
  copy("batch/new.sgf", "--set PC=Lund");
  ASSERT_EQ(run("mkdir -p master/2026; cp $ROOT/samples/games/9x9-marked.sgf master/; cp "
                "$ROOT/samples/tournament/round1/board1.sgf batch/;"
                "cat $ROOT/samples/games/{13x13-handicap,19x19}.sgf > master/2026/both.sgf")
                .status,
            0);
  EXPECT_EQ(run("sgfkit dedupe batch --against master --merge --out update").status, 0);
  EXPECT_EQ(run("find update -type f | sort").out, "update/2026/both.sgf\nupdate/board1.sgf\n");
  EXPECT_EQ(run("sgfkit info update/2026 --json --show PC").column("PC").back(), "Lund");
  EXPECT_TRUE(
      read("update/2026/both.sgf").starts_with(read_file(SGFKIT_ROOT "/samples/games/13x13-handicap.sgf")));
}

TEST_F(Merge, WritesNothingThatWouldReplaceAnotherGameOfTheMaster) {
  copy("batch/copy.sgf", "--set PC=Lund");
  ASSERT_EQ(run("mkdir master; cp $ROOT/samples/games/9x9-marked.sgf master/x.sgf; cp "
                "$ROOT/samples/tournament/round1/board1.sgf batch/x.sgf;"
                "gzip < $ROOT/samples/games/19x19.sgf > master/x.sgf.gz")
                .status,
            0);
  EXPECT_THAT(run("sgfkit dedupe batch --against master --merge --out update").err,
              HasSubstr("cannot replace master/x.sgf.gz"));
  EXPECT_EQ(run("find update -type f | sort").out,
            "update/to-replace-by-hand/master/x.sgf\nupdate/x~2.sgf\n");
}

TEST_F(Merge, LeavesNoValueOfACopyBehindAnEdit) {
  copy("in/a.sgf", "--set EV=Cup --set PB=Ada");
  copy("in/b.sgf", "--set PB=Secret");
  EXPECT_THAT(run("sgfkit dedupe in --merge --join merged.sgf").out,
              HasSubstr("differ on black: Ada in in/a.sgf; Secret in"));
  EXPECT_THAT(read("merged.sgf"), HasSubstr("copy:PB[Secret"));
  EXPECT_THAT(run("sgfkit edit merged.sgf --unset PB --out -").out, Not(HasSubstr("Secret")));
}

TEST_F(Merge, NeedsSomewhereToWrite) {
  copy("a.sgf", "--set EV=Cup");
  EXPECT_THAT(run("sgfkit dedupe a.sgf --merge").err, HasSubstr("--merge needs --out, --join or --dry-run"));
}

}  // namespace
}  // namespace sgfkit::testing
