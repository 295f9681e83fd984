// The one rule for every output, and what shards may and may not do.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

constexpr std::string_view kGame = "(;SZ[19]PB[A]PW[B]BR[1d]WR[1d]RO[1]RE[B+R];B[pd]C[precious];W[dp])\n";

class Writing : public Sandbox {
 protected:
  Writing() { write("in/g.sgf", kGame); }

  void expect_refusal(const std::string& command, const std::string& file, const std::string& cause) const {
    const std::string before = read(file);
    const Outcome outcome = run("sgfkit " + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
    EXPECT_EQ(read(file), before) << command;
  }
};

TEST_F(Writing, NeverReplacesWhatTheRunReadsByAnyName) {
  run("tar cf t.tar in; mkdir links; ln -s ../in/g.sgf links/g.sgf; ln in/g.sgf hard; echo 'X .' > d.txt; "
      "echo name > p.csv");
  for (const auto& [command, file] : std::vector<std::pair<std::string, std::string>>{
           {"report t.tar/in --out t.tar", "t.tar"},
           {"fix t.tar/in --join t.tar", "t.tar"},
           {"fix links --out in", "in/g.sgf"},
           {"report in --out hard", "hard"},
           {"report - --out in/g.sgf < in/g.sgf", "in/g.sgf"},
           {"find t.tar --position in/g.sgf --svg in/g.sgf", "in/g.sgf"},
           {"find in --diagram d.txt --svg d.txt", "d.txt"},
           {"report in --aliases p.csv --out p.csv", "p.csv"},
           {"standings in --players p.csv --egf ./in/../p.csv", "p.csv"}}) {
    expect_refusal(command + " --overwrite", file, "it is an input");
  }
}

TEST_F(Writing, APageReplacesARecordOnlyOnRequest) {
  write("1.sgf", kGame);
  write("notes", "Dear all,\n" + std::string(kGame));
  for (const std::string command :
       {"standings --html", "standings --aga", "report --out", "find --sequence Q16 --svg"}) {
    expect_refusal(command + " 1.sgf in", "1.sgf", "as sgfkit wrote it");
    expect_refusal(command + " notes in", "notes", "as sgfkit wrote it");
  }
  for (int again = 0; again < 2; ++again)
    EXPECT_EQ(run("sgfkit standings in --html a --egf b --aga c").status, 0);
  EXPECT_EQ(run("sgfkit report in --out notes --overwrite").status, 0);
  EXPECT_THAT(read("notes"), HasSubstr("<html"));
}

TEST_F(Writing, AFailedRunLeavesTheOldFiles) {
  run("sgfkit report in --out r.html; sgfkit fix in --join all.sgf; mkdir empty");
  write("unranked.sgf", "(;PB[C]PW[D]RO[1]RE[B+R])");
  expect_refusal("report in typo --out r.html", "r.html", "an input is missing");
  expect_refusal("report empty --out r.html", "r.html", "no game was read");
  expect_refusal("fix unranked.sgf typo --join all.sgf --overwrite", "all.sgf", "an input is missing");
  expect_refusal("fix in --player nobody --join all.sgf --overwrite", "all.sgf", "no game to put");
  expect_refusal("standings unranked.sgf --html r.html --egf e", "r.html", "need a rank");
  expect_refusal("standings in --html r.html --egf ./r.html", "r.html", "another output");
  expect_refusal("fix in --out o --max-bytes 9", "r.html", "is not written");
}

TEST_F(Writing, ADashIsStandardOutput) {
  for (const std::string command : {"fix --join", "fix --out", "dedupe --join", "score --write --out"})
    EXPECT_THAT(run("sgfkit " + command + " - in").out, ::testing::MatchesRegex("\\(;.*precious.*\\)\n"))
        << command;
  EXPECT_THAT(run("sgfkit standings in --html -").out, ::testing::EndsWith("</html>\n"));
  EXPECT_EQ(run("sgfkit standings in --json --html -").status, 2);
  EXPECT_EQ(run("ls").out, "in\n");
}

TEST_F(Writing, GoesOnWhenNobodyReadsTheResults) {
  run("for n in $(seq 4000); do echo \"(;SZ[5]KM[0]PB[p$n]PW[x];B[cc])\"; done > c.sgf");
  for (const std::string command :
       {"dedupe c.sgf c.sgf --out o", "score --dead none --write --out o c.sgf", "fix --json --out o c.sgf",
        "find --size 5 --sequence C3 --svg o/c.sgf c.sgf"}) {
    EXPECT_EQ(run("rm -rf o; mkdir o; sgfkit " + command + " | head -n 1; exit ${PIPESTATUS[0]}").status, 0);
    EXPECT_NE(read("o/c.sgf"), "") << command;
  }
}

TEST_F(Writing, NeverReadsItsOwnOutput) {
  run("mkdir z; for n in $(seq 12000); do echo \"(;PB[p$n];B[pd])\"; done > in/many.sgf");
  EXPECT_THAT(run("sgfkit fix -j1 in z --out z").err, HasSubstr("12,001 games in 2 files"));
  EXPECT_THAT(run("sgfkit fix -j1 in --join - > in/z.sgf").err, HasSubstr("12,001 games in 2 files"));
  run("rm in/z.sgf; sgfkit fix in --out in/clean");
  const Outcome again = run("sgfkit fix in --out in/clean --komi 5 --overwrite");
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, HasSubstr("the files in it were not read"));
}

TEST_F(Writing, ADoubtfulEncodingIsSaidAndCostsNoByte) {
  write("a.sgf", "(;SZ[9]KM[6.5]PB[\xB9\xC5]PW[b];B[ee];W[cc])");
  EXPECT_THAT(run("sgfkit fix a.sgf --out f").err, HasSubstr("nearly as likely"));
  EXPECT_THAT(read("f/a.sgf"), HasSubstr("XO[encoding:"));
  write("b.sgf", "(;SZ[9]KM[6.5]PB[\xE5\xB0?山人]PW[b];B[ee];W[cc])");
  run("sgfkit score --dead none --write --out s a.sgf b.sgf");
  EXPECT_THAT(read("s/a.sgf"), HasSubstr("PB[\xB9\xC5]PW[b]XO[RE:]RE[W+6.5];"));
  EXPECT_THAT(read("s/b.sgf"), HasSubstr("PB[\xE5\xB0?山人]PW[b]XO[RE:]RE[W+6.5];"));
}

TEST_F(Writing, DedupeKeepsACopyThatAddsVariationsOrComments) {
  const std::string head = "(;PB[A]PW[B];B[pd]";
  write("d/1.sgf", head + "(;W[qf])(;W[nc];B[qf]))");
  write("d/2.sgf", head + "(;W[qf])(;W[qc]))");
  write("d/3.sgf", head + ";W[qf]C[good])");
  write("d/4.sgf", head + "(;W[qf])(;W[nc]))");
  EXPECT_EQ(run("sgfkit dedupe d --out o > /dev/null; ls o").out, "1.sgf\n2.sgf\n3.sgf\n");
}

TEST_F(Writing, WhatDoesNothingSaysSo) {
  run("mkdir empty");
  EXPECT_EQ(run("sgfkit check --strict empty").status, 1);
  for (const std::string command : {"standings --bar 1d", "score --replace", "stats --anchor A",
                                    "show --from 2", "find --sequence Q16 --slide"})
    EXPECT_THAT(run("sgfkit " + command + " in").err, HasSubstr("has no effect")) << command;
  for (const std::string command :
       {"show --kifu --from 400", "show --svg --player nobody", "show --svg --json"})
    EXPECT_EQ(run("sgfkit " + command + " in").status, 2) << command;
  EXPECT_TRUE(run("sgfkit show --score --json in").rows().at(0).contains("dead"));
  EXPECT_THAT(run("sgfkit openings --min 5 in").err, HasSubstr("--min"));
}

TEST_F(Writing, AnEngineEndsWithTheRunHoweverThatEnds) {
  write("a.sgf", "(;SZ[9]KM[6.5];B[ee];W[cc])");
  // The engine holds the pipe open, so cat ends only when the engine has.
  const Outcome outcome =
      run("mkfifo alive; sgfkit score --engine 'exec 4> alive; echo started >&4; exec sleep 600' a.sgf & "
          "{ read -r word; kill -9 $!; timeout 60 cat; } < alive");
  EXPECT_EQ(outcome.status, 0);
}

using Shards = Writing;

TEST_F(Shards, AreRefusedWhereTheyCannotEqualOneRun) {
  for (const std::string command :
       {"dedupe", "openings", "standings", "report --out r", "find --sequence Q16 --svg s",
        "fix --join a --overwrite", "fix --out in"})
    EXPECT_EQ(run("sgfkit " + command + " --shard 1/2 in").status, 2) << command;

  write("other/g.sgf", "(;PB[two])");
  EXPECT_EQ(run("sgfkit fix in other --out o --overwrite --shard 1/2").status, 0);
  expect_refusal("fix in other --out o --overwrite --shard 2/2", "o/g.sgf", "an earlier file has its name");
}

TEST_F(Shards, MergeOnlyIfAllAreWhole) {
  write("in/h.sgf", "(;PB[C]PW[D]RE[W+R])");
  run("for s in 1 2 3; do sgfkit stats --by player --json --shard $s/3 in > $s.json; done");
  EXPECT_EQ(run("sgfkit stats --merge --json ?.json").out, run("sgfkit stats --by player --json in").out);
  run("head -n 1 1.json > cut; : > empty; sgfkit stats --by player --json --shard 3/3 --winner black in > "
      "other");
  expect_refusal("stats --merge 1.json 2.json other", "cut", "other filters");
  expect_refusal("stats --merge cut 2.json 3.json", "cut", "has 1 lines, not 2");
  expect_refusal("stats --merge 1.json 2.json empty", "cut", "the file is empty");
  expect_refusal("stats --merge 1.json 2.json", "cut", "only 2 of the 3");

  // Version 1 has no count of lines, and an empty file for a shard without games.
  run("sed -i 's/,\"shard_lines\":[0-9]*,\"shard_options\":null//' 1.json 2.json");
  EXPECT_EQ(run("sgfkit stats --merge --json 1.json 2.json empty").out,
            run("sgfkit stats --by player --json in").out);
}

TEST_F(Shards, TheScriptsRedoWhatIsMissingAndRefuseAnotherJobsParts) {
  write("in/h.sgf", kGame);
  write("hosts", ":\n");
  for (const std::string script :
       {"go() { HOME=$PWD $ROOT/tools/scripts/sgfkit-parallel hosts 2 out \"$@\"; }; ",
        "go() { for n in 1 2; do SLURM_ARRAY_TASK_ID=$n $ROOT/tools/scripts/sgfkit-slurm 2 out \"$@\" || "
        "return; done; }; "}) {
    SCOPED_TRACE(script);
    EXPECT_EQ(run("rm -rf out; " + script + "go info in").status, 0);
    write("out/1.json", "kept\n");
    EXPECT_EQ(run("rm out/2.json; " + script + "go info in").status, 0);
    EXPECT_EQ(read("out/1.json"), "kept\n");
    EXPECT_THAT(read("out/2.json"), HasSubstr("in/h.sgf"));
    const Outcome other = run(script + "go check in");
    EXPECT_EQ(other.status, 2);
    EXPECT_THAT(other.err, HasSubstr("another job"));
    EXPECT_EQ(run("rm -rf out; " + script + "go info typo").status, 2);
    EXPECT_EQ(run("ls out/*.json").out, "");
  }
}

}  // namespace
}  // namespace sgfkit::testing
