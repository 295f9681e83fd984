#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Publish : public Sandbox {
 protected:
  Publish() {
    write("page.html",
          R"(<!DOCTYPE html><title>sgfkit</title><script type="application/gzip" id="games"></script>end)");
  }

  Outcome publish(const std::string& arguments) const {
    return run("sgfkit publish --page page.html --out club.html " + arguments);
  }

  std::string games() const {
    return run(R"(sed 's/.*">\(.*\)<.script>end/\1/' club.html | base64 -d | gunzip)").out;
  }
};

TEST_F(Publish, KeepsTheGameAndSaysWhatItLeavesOut) {
  write("secret/a.sgf",
        "Dear Bo "
        "(;SZ[9]PB[ada]KM[6,5]SO[/home/ada/"
        "a.sgf]AP[x:1]GN[a.sgf]ZZ[?];B[aa]C[psst](;W[bb]LB[cc:psst](;B[cc])(;B[dd]))(;W[ee]TR[aa]))");
  write("secret/b.sgf", "(;GM[2])");
  write("names.csv", "Ada L,ada\n");
  const Outcome outcome = publish("secret --aliases names.csv");
  EXPECT_EQ(games(),
            "(;SZ[9]GM[1]FF[4]CA[UTF-8]PB[Ada L]KM[6.5];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]TR[aa]))\n");
  EXPECT_THAT(read("club.html"), Not(HasSubstr("secret")));
  for (const char* words : {"Published 1 game", "3 comments", "AP (1), SO (1), XO (1), ZZ (1)",
                            "1 record that could not be read"})
    EXPECT_THAT(outcome.err, HasSubstr(words));
  publish("secret --comments");
  EXPECT_THAT(games(), HasSubstr(";B[aa]C[psst](;W[bb]LB[cc:psst]"));
  EXPECT_THAT(games(), Not(HasSubstr("/home")));
}

TEST_F(Publish, AMissingBracketLetsNoCommentThrough) {
  write("a.sgf", "(;PB[[SG\\]Ada]EV[Club night\nC[psst];B[aa])");
  EXPECT_THAT(publish("a.sgf").err, HasSubstr("1 comment"));
  EXPECT_THAT(games(), HasSubstr("PB[[SG\\]Ada]EV[Club night];B[aa])"));
}

TEST_F(Publish, TakesFiltersAndEveryFormat) {
  publish("$ROOT/tests/cases/ogs-dump.json $ROOT/tests/cases/wbaduk-even.ngf --size 19");
  write("inside.sgf", games());
  EXPECT_EQ(run("sgfkit check --json inside.sgf").column("verdict"), Json({"ok", "ok"}));
  EXPECT_EQ(publish("inside.sgf --size 5").status, 2);
  EXPECT_EQ(games(), read("inside.sgf"));
}

TEST_F(Publish, ReplacesOnlyAPageThatItHasPublished) {
  write("a.sgf", "(;B[aa])");
  write("club.html", "<!DOCTYPE html>my own");
  EXPECT_EQ(publish("a.sgf").status, 2);
  EXPECT_EQ(publish("a.sgf --overwrite").status, 0);
  EXPECT_EQ(publish("a.sgf --title '<b>'").status, 0);
  EXPECT_THAT(read("club.html"), HasSubstr("<title>&lt;b&gt;</title>"));
  EXPECT_THAT(run("sgfkit publish a.sgf --page page.html --out page.html --overwrite").err,
              HasSubstr("it is an input"));
  EXPECT_THAT(run("sgfkit publish a.sgf --page a.sgf --out b.html").err,
              HasSubstr("this is not the sgfkit.html"));
}

TEST_F(Publish, FindsThePageThatCameWithTheProgram) {
  run("mkdir -p usr/bin usr/share/sgfkit; cp \"$(which sgfkit)\" usr/bin; echo '(;)' > a.sgf");
  const std::string command = "usr/bin/sgfkit publish a.sgf --out club.html";
  EXPECT_THAT(run(command).err, HasSubstr("name it with --page"));
  EXPECT_EQ(run("cp page.html usr/share/sgfkit/sgfkit.html; " + command).status, 0);
  EXPECT_EQ(run("mv usr/share/sgfkit/sgfkit.html usr/bin; " + command).status, 0);
}

}  // namespace
}  // namespace sgfkit::testing
