#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

constexpr std::string_view kClean = "(;GM[1]FF[4]CA[UTF-8]SZ[19]";

class Fix : public Sandbox {
 protected:
  std::string fixed(const std::string& rest, const std::string& options = "") const {
    write("a.sgf", std::string(kClean) + rest);
    run("sgfkit fix --overwrite a.sgf --out out " + options);
    return read("out/a.sgf").substr(kClean.size());
  }

  /// Large enough to be streamed, and to take a moment.
  static std::string collection() {
    std::string games;
    for (int game = 0; game < 3000; ++game) games += "(;RE[Jigo]C[" + std::string(200, 'x') + "];B[aa])\n";
    return games;
  }
};

TEST_F(Fix, LeavesEveryOtherByteAlone) {
  const std::string rest = "ZZ[private]\r\n ;B[aa] C[a\\\r\nb](;W[aa])\t(;W[tt]))\r\n\r\n";
  EXPECT_EQ(fixed(rest), rest);
}

TEST_F(Fix, KeepsWhatItReplaces) {
  EXPECT_EQ(fixed("RE[黑中盘胜];B[aa]C[see [1] too])\nBye"),
            "RE[B+R]XO[text:Bye][RE:黑中盘胜];B[aa]C[see [1\\] too])\n");
  EXPECT_EQ(fixed("AB[aa]C[one]AB[bb]C[two]AP[x]AP[y];W[c"),
            "AB[aa][bb]C[one\ntwo]AP[x:]XO[cut:W[c][repeated:AP[y\\]];)");
}

TEST_F(Fix, DropsVariationsAndCommentsOnRequest) {
  EXPECT_EQ(fixed("GC[kept];B[aa]C[x](;W[bb](;B[cc])(;B[dd]))(;W[ee]))", "--main-line --strip-comments"),
            "GC[kept];B[aa];W[bb];B[cc])");
}

TEST_F(Fix, ADryRunShowsAndWritesNothing) {
  write("a.sgf", "(;RE[Jigo])");
  EXPECT_THAT(run("sgfkit fix --dry-run --in-place a.sgf").out,
              HasSubstr("a.sgf: RE[Jigo] becomes RE[0] [dialect]\n"));
  EXPECT_EQ(read("a.sgf"), "(;RE[Jigo])");
}

TEST_F(Fix, SplitsAndJoins) {
  write("a.sgf", "(;PB[1])(;PB[2])");
  run("sgfkit fix --split a.sgf --out parts && sgfkit fix parts a.sgf --join all.sgf");
  EXPECT_EQ(run("ls parts").out, "a-0001.sgf\na-0002.sgf\n");
  EXPECT_EQ(run("sgfkit info --json all.sgf").column("black"), Json({"1", "2", "1", "2"}));
}

TEST_F(Fix, NeverOverwritesAnInputNorMergesTwoNames) {
  for (const std::string name : {"x/a.sgf", "x/A.mgt", "y/a.sgf"}) write(name, "(;PB[" + name + "])");
  EXPECT_EQ(run("sgfkit fix x y --out out").status, 0);
  EXPECT_EQ(run("sgfkit info --json out").column("black"), Json({"x/A.mgt", "x/a.sgf", "y/a.sgf"}));
  EXPECT_EQ(run("sgfkit fix x y --out out").status, 0);
  for (const std::string options : {"y --out y", "y/a.sgf --join y/a.sgf"}) {
    const Outcome outcome = run("sgfkit fix --overwrite " + options);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("it is an input"));
  }
  EXPECT_EQ(read("y/a.sgf"), "(;PB[y/a.sgf])");
  EXPECT_EQ(run("sgfkit fix y --out y/z && sgfkit fix y --out y/z && find y -type f | sort").out,
            "y/a.sgf\ny/z/a.sgf\n");
}

TEST_F(Fix, WritesNoMemberOutsideTheFolder) {
  write("a.sgf", "(;)");
  run("tar cPf a.tar --transform 's,^,../../,' a.sgf && tar rPf a.tar $PWD/a.sgf && sgfkit fix a.tar --out "
      "deep/er/out");
  EXPECT_EQ(run("find . -name '*.sgf' ! -path './deep/er/out/*'").out, "./a.sgf\n");
  EXPECT_EQ(run("find deep/er/out -name a.sgf | wc -l").out, "2\n");
}

TEST_F(Fix, InPlaceKeepsPermissionsLinksAndDamagedFiles) {
  write("real/a.sgf", "(;RE[Jigo])");
  write("in/cut.sgf", "(;RE[Jigo])(;B[a");
  const Outcome outcome = run("chmod 640 real/a.sgf; ln -s ../real/a.sgf in/a.sgf; sgfkit fix --in-place in");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("in/cut.sgf is left as it is: it is damaged"));
  EXPECT_EQ(read("in/cut.sgf"), "(;RE[Jigo])(;B[a");
  EXPECT_THAT(read("real/a.sgf"), HasSubstr("RE[0]"));
  EXPECT_EQ(run("stat -c %a real/a.sgf; readlink in/a.sgf; ls -A in real | wc -l").out,
            "640\n../real/a.sgf\n6\n");
}

TEST_F(Fix, AWriteThatFailsLeavesTheOldFile) {
  write("in/a.sgf", collection());
  write("in/b.sgf", "(;RE[Jigo])");
  EXPECT_EQ(run("ulimit -f 100; sgfkit fix --in-place in").status, 2);
  EXPECT_EQ(read("in/a.sgf"), collection());
  EXPECT_THAT(read("in/b.sgf"), HasSubstr("RE[0]"));
  EXPECT_EQ(run("ls -A in").out, "a.sgf\nb.sgf\n");
}

TEST_F(Fix, BeingKilledLeavesTheOldFileOrTheNew) {
  write("a.sgf", collection());
  run("sgfkit fix a.sgf --out out");
  for (const std::string moment : {"0.005", "0.01", "0.02", "0.04", "0.08"}) {
    write("a.sgf", collection());
    run("timeout -s KILL " + moment + " sgfkit fix --in-place a.sgf");
    EXPECT_TRUE(read("a.sgf") == collection() || read("a.sgf") == read("out/a.sgf"));
  }
}

using Limits = Sandbox;

TEST_F(Limits, CostOneGameAndNoMore) {
  write("a.sgf", "(;PB[1])\n(;C[" + std::string(400'000, '(') + "];B[aa](;W[bb](;B[cc])))\n(;PB[3])");
  for (const std::string limit : {"--max-bytes 1000", "--max-nodes 3", "--max-depth 2"}) {
    const Outcome outcome = run("sgfkit check --json a.sgf " + limit);
    EXPECT_EQ(outcome.column("verdict"), Json({"ok", "error", "ok"})) << limit;
    EXPECT_THAT(outcome.out, HasSubstr("\"limit\""));
  }
  EXPECT_EQ(run("sgfkit check a.sgf").status, 0);
}

TEST_F(Limits, LoopsAndBrokenLinksAreReported) {
  write("in/z.sgf", "(;)");
  const Outcome outcome =
      run("ln -s . in/loop; ln -s gone in/link.sgf; mkfifo in/pipe.sgf; sgfkit check --json in");
  EXPECT_EQ(outcome.column("verdict"), Json({"error", "error", "error", "ok"}));
  EXPECT_THAT(outcome.out, HasSubstr("a symbolic link leads back to in/"));
}

TEST_F(Limits, FileNamesMayBeAnyBytes) {
  write("in/\xE9\x1B.sgf", "(;B[aa];W[aa])");
  EXPECT_EQ(run("sgfkit check --json in").column("file"), Json({"in/\\xe9\x1B.sgf"}));
  EXPECT_THAT(run("sgfkit check in").out, HasSubstr("in/\\xe9\\x1b.sgf:1:9:"));
  run("sgfkit fix in --out out");
  EXPECT_NE(read("out/\xE9\x1B.sgf"), "");
}

TEST_F(Limits, ASampleSavedInOtherWaysReadsTheSame) {
  run(R"(mkdir 'my games (2)'; cd 'my games (2)'; sed 's/PB\[[^]]*/PB[山田八十/; s/PW\[[^]]*/PW[さくら/' $ROOT/samples/games/9x9-marked.sgf > 0.sgf
         sed 's/$/\r/' 0.sgf > crlf.sgf; tr '\n' '\r' < 0.sgf > cr.sgf; sed G 0.sgf > blank.sgf
         (printf '\xef\xbb\xbf'; cat 0.sgf) > mark.sgf
         for to in UTF-16 UTF-16BE UTF-32 CP932 EUC-JP; do iconv -f UTF-8 -t $to 0.sgf > $to.SGF; done)");
  for (const std::string command : {"info", "score"}) {
    std::vector<Json> rows = run("LC_ALL=C sgfkit " + command + " --json my*").rows();
    ASSERT_EQ(rows.size(), 10);
    for (Json& row : rows) row.erase("file");
    EXPECT_THAT(rows, ::testing::Each(rows.front()));
  }
}

}  // namespace
}  // namespace sgfkit::testing
