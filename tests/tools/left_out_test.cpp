// Whatever is left out is named, and no game is taken for another.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using LeftOut = Sandbox;

TEST_F(LeftOut, AFurtherGameInOneTree) {
  write("a.sgf", "(;SZ[9];B[ee](;W[cc]PB[Ann]PW[Bo]RE[B+R])(;W[gg]PB[Cy]PW[Di]RE[W+R]))");
  run("sgfkit index a.sgf --out a.sgfx");
  for (const std::string command : {"info a.sgf", "stats a.sgfx"})
    EXPECT_THAT(run("sgfkit " + command).err, HasSubstr("PB[Cy]PW[Di]RE[W+R] is another game")) << command;
  EXPECT_EQ(run("sgfkit check --strict a.sgf").status, 1);
  write("b.sgf", "(;PB[Ann]RE[B+R];B[ee](;W[cc])(;W[gg]PB[Ann]RE[W+3]))");
  EXPECT_EQ(run("sgfkit check --strict b.sgf").status, 0);
}

TEST_F(LeftOut, NoGameAfterOneWhoseHeaderLacksItsParenthesis) {
  const std::string bare = ";GM[1]SZ[9]PB[a]PW[b]\n(;B[ee];W[cc])\n";
  write("a.sgf", bare + bare + "(;AP[x]SZ[19];B[pd])");
  EXPECT_EQ(run("sgfkit info --json a.sgf").rows().size(), 3);
}

TEST_F(LeftOut, ALinkInAnArchive) {
  write("t/a.bak", "(;B[pd])");
  write("t/c.sgf", "(;B[dd])");
  run("ln t/a.bak t/b.sgf; ln t/c.sgf t/d.sgf; ln -s ../../x.sgf t/e.sgf; tar cf t.tar "
      "t/{a.bak,b.sgf,c.sgf,d.sgf,e.sgf}");
  const Outcome outcome = run("sgfkit check t.tar");
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("b.sgf.*link to t/a.bak.*\n.*e.sgf.*link to ../x.sgf"));
  EXPECT_THAT(outcome.err, HasSubstr("t.tar/t/d.sgf is a link to t.tar/t/c.sgf"));
}

TEST_F(LeftOut, AnInputWithoutAGame) {
  write("none/a.txt", "text");
  write("a.sgf", "(;B[pd])");
  const Outcome outcome = run("sgfkit check a.sgf none");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("none holds no game records"));
}

TEST_F(LeftOut, ALineOfGibThatIsNotUnderstood) {
  const auto gib = [](const std::string& lines) { return "\\HS\n\\HE\n\\GS\n" + lines + "\\GE\n"; };
  write("a.gib", gib("STO 0 2 1 15 15\nREM 0 3 1\n"));
  EXPECT_THAT(run("sgfkit check a.gib").out, HasSubstr("warning: line 5 of this GIB file is not understood"));
  write("a.gib", gib("STO,0,2,1,15,15\n"));
  EXPECT_EQ(run("sgfkit check a.gib").status, 1);
  write("a.gib", gib("INI+0+1+0+&4+\nSTO+0+2+1+15+15+\n"));
  EXPECT_EQ(run("sgfkit info --json a.gib").column("moves"), Json({1}));
}

TEST_F(LeftOut, ADiagramBecomesAVariationAndIsNotEditedBefore) {
  write("a.sgf", "(;SZ[9];B[aa](RN[1]PT[2];B[aa];W[cc]C[chat (a)])C[x];W[bb](RN[2]PT[1];B[ee]))");
  EXPECT_THAT(run("sgfkit edit a.sgf --unset C --in-place").err, HasSubstr("its diagrams would stay"));
  EXPECT_THAT(run("sgfkit fix a.sgf --join -").out,
              HasSubstr("(;B[aa]C[x];W[bb])\n(;RN[1]PT[2];B[aa];W[cc]C[chat (a)])\n(;RN[2]PT[1];B[ee]))"));
}

TEST_F(LeftOut, VariationsBeyondALimit) {
  std::string game = "(;B[dd]";
  for (int fork = 0; fork < 1100; ++fork) game += fork % 2 == 0 ? "(;W[]" : "(;B[]";
  for (int fork = 0; fork < 1100; ++fork) game += ")(;B[aa])";
  write("a.sgf", game + ')');
  for (const std::string command : {"moves", "find --sequence A19"}) {
    const Outcome outcome = run("sgfkit " + command + " --variations a.sgf");
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_THAT(outcome.err, HasSubstr("[limit]")) << command;
  }
}

TEST_F(LeftOut, AnOptionWithoutAnEffect) {
  write("a.sgf", "(;PB[a]PW[b];B[pd])");
  for (const std::string command :
       {"info --trust-index", "info --encoding GBK", "check --board --json", "score --sheet --csv",
        "score --engine-timeout 5", "moves --visits 5", "stats --top 3", "fix --in-place --overwrite",
        "dedupe --dry-run", "edit --unset XY --dry-run"})
    EXPECT_THAT(run("sgfkit " + command + " a.sgf").err, HasSubstr("has no effect")) << command;
}

TEST_F(LeftOut, NamesThatDifferOnlyInBrokenCharactersAreTwoPlayers) {
  write("a.sgf", "(;PB[井山裕\xE5\xB0?]PW[x]RE[B+R])(;PB[井山裕\xE5\xAE?]PW[x]RE[B+R])");
  run("sgfkit fix a.sgf --join b.sgf; sgfkit index a.sgf --out a.sgfx");
  for (const std::string input : {"a.sgf", "b.sgf", "a.sgfx"}) {
    EXPECT_EQ(run("sgfkit stats --by player --sort key --json " + input).column("player"),
              Json({"x", "井山裕\uFFFD#e5ae3f", "井山裕\uFFFD#e5b03f"}));
    EXPECT_EQ(run("sgfkit info --json --player '*#e5b03f' " + input).column("black"), Json({"井山裕\uFFFD"}));
  }
}

TEST_F(LeftOut, DedupeDropsNoOtherGame) {
  const auto game = [](const std::string& header, int size, int rows) {
    std::string text = "(;SZ[" + std::to_string(size) + ']' + header;
    for (int move = 0; move < size * rows; ++move)
      text += std::string(move % 2 == 0 ? ";B[" : ";W[") + static_cast<char>('a' + move % size) +
              static_cast<char>('a' + move / size * 2) + ']';
    return text + ")\n";
  };
  const auto kept = [&](const std::string& games) {
    write("all.sgf", games);
    return run("sgfkit dedupe all.sgf --join - | sgfkit info --json -").column("white");
  };
  // On a small board, one difference is enough.
  EXPECT_EQ(
      kept(game("PB[a]PW[b]RE[B+2]", 9, 5) + game("PB[a]PW[c]RE[B+2]", 9, 5) + game("PB[a]PW[b]", 9, 5)),
      Json({"b", "c"}));
  EXPECT_EQ(kept(game("PB[a]PW[b]RE[B+2]", 19, 6) + game("PB[x]PW[y]RE[B+2]", 19, 6)), Json({"b"}));
  EXPECT_EQ(kept(game("PB[a]PW[b]RE[B+2]", 19, 6) + game("PB[x]PW[y]RE[W+R]", 19, 6)), Json({"b", "y"}));
  EXPECT_EQ(run("sgfkit dedupe all.sgf --json").column("conflicts").at(0).front(), "winner");
}

}  // namespace
}  // namespace sgfkit::testing
