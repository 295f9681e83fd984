// A file is replaced only if it is the one that was read, or one of our own outputs.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using Replacing = Sandbox;

TEST_F(Replacing, AFileThatChangesMeanwhileStays) {
  run("for n in $(seq 3000); do echo \"(;PB[p$n]PW[x];B[pd])\"; done > all.sgf");
  // The run waits on its pipe, with the file read and not yet replaced.
  const Outcome outcome =
      run("sgfkit edit all.sgf --set EV=Cup --in-place --json | { read -r _; echo '(;PB[late])' >> all.sgf; "
          "cat; }; "
          "exit ${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("all.sgf is left as it is: it has changed since it was read"));
  EXPECT_THAT(read("all.sgf"), ::testing::AllOf(HasSubstr("late"), Not(HasSubstr("Cup"))));
}

TEST_F(Replacing, AFileIsChangedOnceByWhateverNames) {
  write("a/games/1.sgf", "(;B[pd];W[dp];B[pp];W[dd];B[fq];W[cn])");
  run("mkdir a/view; ln -s ../games/1.sgf a/view/best.sgf; ln -s games a/again");
  const Outcome outcome = run("sgfkit edit a a/games/1.sgf a/games --remove 1,2 --in-place");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("1 game in 1 file"));
  EXPECT_EQ(run("sgfkit info --json a/view").column("moves"), Json({4}));
}

TEST_F(Replacing, APageOrTableReplacesOnlyOneOfOurs) {
  write("g.sgf", "(;PB[a b]PW[c d]BR[1d]WR[1d]RO[1]RE[B+R];B[pd];W[dd])");
  for (const std::string command : {"report --out", "standings --html", "standings --egf", "standings --aga",
                                    "find --sequence Q16 --svg", "index --out"}) {
    const std::string line = "sgfkit " + command + " out.sgfx g.sgf";
    write("out.sgfx", "<!DOCTYPE html>my notes");
    EXPECT_THAT(run(line).err, HasSubstr("--overwrite replaces it")) << command;
    EXPECT_EQ(read("out.sgfx"), "<!DOCTYPE html>my notes") << command;
    write("out.sgfx", "");
    EXPECT_EQ(run(line + " --komi 3").status, 0) << command;
    EXPECT_EQ(run(line + " --komi 4").status, 0) << command;
  }
  run("sgfkit standings g.sgf --egf t.h9; sed -i 's/ 1d / 2d /' t.h9");
  EXPECT_EQ(run("sgfkit standings g.sgf --egf t.h9").status, 2);
  EXPECT_THAT(read("t.h9"), HasSubstr(" 2d "));
}

TEST_F(Replacing, ANewNameNeverGoesOntoAnotherGame) {
  write("1.sgf", "(;PB[A]GN[first];B[pd])");
  write("2.sgf", "(;PB[A]GN[second];B[dd];W[pp])");
  for (const std::string more : {"1.sgf", "2.sgf", "2.sgf", "2.sgf --overwrite --set EV=Cup"})
    EXPECT_EQ(run("sgfkit edit --rename '{black}' --out named " + more).status, 0);
  EXPECT_EQ(run("ls named").out, "A.sgf\nA~2.sgf\n");
  EXPECT_EQ(read("named/A.sgf"), read("1.sgf"));
  EXPECT_THAT(read("named/A~2.sgf"), HasSubstr("GN[second]EV[Cup]"));
}

TEST_F(Replacing, ARenamingThatIsStoppedHasSaidWhatItDid) {
  run("mkdir d; for n in $(seq 3000); do echo \"(;PB[p$n];B[pd])\" > d/$n.sgf; done");
  // Nobody reads its messages, so it waits in the middle.
  run("mkfifo log; exec 3<>log; sgfkit edit d --rename '{black}-with-a-rather-long-name' --in-place 2>log & "
      "until ls d | grep -q ^p; do :; done; kill -KILL $!; wait; echo end >&3; sed '/^end$/q' <&3 > told");
  const int renamed = std::stoi(run("ls d | grep -c ^p").out);
  EXPECT_LT(renamed, 3000);
  EXPECT_GE(std::stoi(run("grep -c -- '->' told").out) + 1, renamed);
  EXPECT_EQ(run("ls d | wc -l").out, "3000\n");
}

TEST_F(Replacing, DedupeStopsIfItsInputChangesBetweenItsReadings) {
  run("mkdir in; for n in $(seq 3000); do echo \"(;PB[p$n]PW[x];B[pd])(;PB[p$n]PW[x];B[pd])\"; done > "
      "in/m.sgf");
  const Outcome outcome =
      run("sgfkit dedupe in --join out.sgf | { read -r _; echo '(;B[dd])' > in/a.sgf; cat; }; exit "
          "${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_FALSE(std::filesystem::exists(path("out.sgf")));
}

}  // namespace
}  // namespace sgfkit::testing
