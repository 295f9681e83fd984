#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Index : public Sandbox {
 protected:
  void SetUp() override {
    write("games/a.sgf", "(;PB[Ada]PW[Bo]DT[2001-02-03]RE[B+R]PC[Lund];B[pd];W[qc]C[early];B[qd])");
    write("games/old/b.sgf", "(;PB[Cy]SZ[9];B[ee](;W[cc])(;W[ec]))");
    ASSERT_EQ(run("sgfkit index games --out games/all.sgfx").status, 0);
  }

  void expect_same(const std::string& command, const std::string& records, const std::string& index) const {
    const Outcome direct = run("sgfkit " + command + ' ' + records);
    const Outcome indexed = run("sgfkit " + command + ' ' + index);
    EXPECT_NE(direct.out, "") << command;
    EXPECT_EQ(indexed.out, direct.out) << command;
    EXPECT_EQ(indexed.status, direct.status) << command;
  }
};

TEST_F(Index, GivesTheAnswersOfTheRecords) {
  run("cp -r $ROOT/tests/cases $ROOT/samples games; for i in $(seq 1100); do cat games/a.sgf; done > "
      "games/many.sgf; tar czf games/t.tgz games/old;"
      "cp -r games kept; sgfkit index games --out all.sgfx; mv games gone; mkdir here; mv kept here/games");
  for (const std::string command :
       {"info --json --show PC,OT", "info --csv --player 'a*' --verdict ok --with PC",
        "stats --by time,opening --json", "stats --by player --unique", "openings --corners --min 1",
        "dedupe --json", "find --sequence 'Q16 R17' --region P19:T15 --swap-colors",
        "find --sequence Q16 --no-list", "find --as ada --sequence Q16 --json"}) {
    const Outcome direct = run("cd here; sgfkit " + command + " games");
    const Outcome indexed = run("sgfkit " + command + " all.sgfx");
    EXPECT_NE(direct.out, "") << command;
    EXPECT_EQ(indexed.out, direct.out) << command;
    EXPECT_EQ(indexed.status, direct.status) << command;
  }
}

TEST_F(Index, IsFollowedToTheRecordsOrSaysWhyNot) {
  for (const char* command : {"check --json", "info --with C",
                              "find --size 9 --sequence 'E5 E7' --variations", "info --komi 5 --json"})
    expect_same(command, "games", "games/all.sgfx");
  EXPECT_EQ(run("mv games moved; mv moved/all.sgfx .; sgfkit info --json all.sgfx").column("file"),
            Json({"games/a.sgf", "games/old/b.sgf"}));
  const Outcome outcome = run("sgfkit check all.sgfx");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("needs the records themselves, and its source games cannot be read again"));
  EXPECT_THAT(run("sgfkit index moved --black ada --out ada.sgfx; sgfkit check ada.sgfx").err,
              HasSubstr("only the games of --black ada"));
}

TEST_F(Index, ProtectsTheRecordsBehindIt) {
  EXPECT_THAT(run("sgfkit report games/all.sgfx --out games/a.sgf --overwrite").err,
              HasSubstr("it is an input"));
  EXPECT_EQ(run("sgfkit index games --out games/a.sgf").status, 2);
  EXPECT_EQ(run("sgfkit index games games/old --out twice.sgfx").status, 2);
}

TEST_F(Index, IsNotReplacedByAPageNorTakenForTheRecords) {
  EXPECT_THAT(run("sgfkit report games --out games/all.sgfx").err, HasSubstr("--overwrite replaces it"));
  EXPECT_EQ(run("sgfkit fix --in-place games/all.sgfx").status, 2);
  EXPECT_EQ(run("sgfkit dedupe games --against games/all.sgfx").status, 2);
  EXPECT_THAT(run("cp $ROOT/samples/games/19x19.sgf games/old; sgfkit index --update games/all.sgfx; sgfkit "
                  "dedupe games/old --against games/all.sgfx")
                  .err,
              HasSubstr("2 games new"));
  EXPECT_EQ(run("sgfkit stats --json --shard 1/2 games/all.sgfx > 1; sgfkit stats --json --shard 2/2 games > "
                "2; sgfkit stats --merge 1 2")
                .status,
            2);
}

TEST_F(Index, BelongsToTheCopyOfItsSourcesThatItLiesIn) {
  EXPECT_EQ(run("cp -a games copy; sgfkit index --check copy/all.sgfx").status, 0);
  EXPECT_EQ(run("rm copy/a.sgf; sgfkit index --check copy/all.sgfx").status, 1);
  EXPECT_EQ(run("sgfkit check --json copy/all.sgfx").column("file"), Json({"copy/old/b.sgf"}));
  EXPECT_EQ(run("sgfkit index --json --update copy/all.sgfx").column("games"), Json({1}));
  EXPECT_EQ(
      run("ln -s . games/loop; sgfkit index --update games/all.sgfx; sgfkit index --check games/all.sgfx")
          .status,
      0);
}

TEST_F(Index, StaysWithSourcesThatItNamesInFull) {
  run("sgfkit index $PWD/games --out games/full.sgfx; cp -a games copy; rm copy/a.sgf");
  EXPECT_EQ(run("sgfkit index --check copy/full.sgfx").status, 0);
  EXPECT_EQ(run("sgfkit index --json --update copy/full.sgfx").column("games"), Json({2}));
}

TEST_F(Index, RestsOnNoAliases) {
  write("names.csv", "X,Ada\n");
  const Outcome outcome = run("sgfkit index games --aliases names.csv --player X --out x.sgfx");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  expect_same("info --aliases names.csv --player X", "games", "games/all.sgfx");
}

TEST_F(Index, ServesAsAMaster) {
  run("cp $ROOT/samples/games/19x19.sgf games; sgfkit index --update games/all.sgfx; mkdir batch; cp "
      "$ROOT/samples/games/1* batch");
  expect_same("dedupe batch --against", "games", "games/all.sgfx");
}

TEST_F(Index, SaysWhenItsSourcesHaveChanged) {
  EXPECT_THAT(run("touch games/notes.txt; sgfkit info games/all.sgfx").err, Not(HasSubstr("out of date")));
  EXPECT_EQ(run("sgfkit index --check games/all.sgfx").status, 0);
  for (const std::string change : {"echo '(;)' >> games/old/b.sgf", "echo '(;)' > games/old/c.sgf",
                                   "mkdir games/new", "rm games/a.sgf"}) {
    EXPECT_THAT(run(change + "; sgfkit info games/all.sgfx").err, HasSubstr("is out of date")) << change;
    expect_same("info --json", "games", "games/all.sgfx");
    EXPECT_EQ(run("sgfkit index --check games/all.sgfx").status, 1);
    EXPECT_EQ(
        run("cd games/old; sgfkit index --update ../all.sgfx && sgfkit index --check ../all.sgfx").status, 0);
    expect_same("info --json", "games", "games/all.sgfx");
  }
}

TEST_F(Index, NoticesAChangeThatKeepsSizeAndTimeUnlessItIsTrusted) {
  run("sleep 0.05; cp -p games/a.sgf old; sed s/Ada/Eva/ old > games/a.sgf; touch -r old games/a.sgf");
  EXPECT_EQ(run("sgfkit info --json games/all.sgfx").column("black"), Json({"Eva", "Cy"}));
  EXPECT_EQ(run("sgfkit info --json --trust-index games/all.sgfx").column("black"), Json({"Ada", "Cy"}));
  run("sgfkit index --update games/all.sgfx");
  EXPECT_EQ(run("sgfkit info --json --trust-index games/all.sgfx").column("black"), Json({"Eva", "Cy"}));
}

TEST_F(Index, OneThatIsStaleAndHasOnlySomeGamesIsRefused) {
  run("sgfkit index games --player Ada --out some.sgfx; echo '(;PB[Ada])' > games/c.sgf");
  const Outcome outcome = run("sgfkit info some.sgfx");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--trust-index"));
}

TEST_F(Index, OneThatIsOverwrittenInUseGivesAnError) {
  run("for i in $(seq 20000); do echo \"(;PB[p$i];B[pd])\"; done > many.sgf; sgfkit index many.sgf --out "
      "a.sgfx");
  const Outcome outcome =
      run("sgfkit info -j1 a.sgfx --csv | { read -r _; read -r _; cp games/all.sgfx a.sgfx; cat; }; exit "
          "${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("overwritten while it was being read"));
}

TEST_F(Index, OneOfAnEarlierReaderIsRenewedFromItsRecords) {
  run("gunzip < $ROOT/tests/stored/version-1.sgfx.gz > old.sgfx");
  write("a.sgf", "(;PB[古力九段];B[pd])");
  EXPECT_EQ(run("sgfkit index --check --json old.sgfx").column("state"), Json({"out of date"}));
  EXPECT_EQ(run("sgfkit index a.sgf --out old.sgfx --update --json").column("kept"), Json::array({0}));
  EXPECT_EQ(run("sgfkit index --check --json old.sgfx").column("state"), Json({"current"}));
}

TEST_F(Index, AnUpdateReadsOnlyWhatChanged) {
  write("games/b.sgf", "(;PB[Di])");
  const Outcome outcome = run("sgfkit index games --out games/all.sgfx --update --json");
  EXPECT_THAT(outcome.err, HasSubstr("Read 1 game in 1 file"));
  EXPECT_EQ(outcome.column("kept"), Json({2}));
  EXPECT_EQ(run("sgfkit info --json games/all.sgfx").column("black"), Json({"Ada", "Di", "Cy"}));
  EXPECT_EQ(run("sgfkit index games --out games/all.sgfx --update --komi 3 --json").column("kept"),
            Json::array({0}));
}

TEST_F(Index, DamageIsNamedAndTheRunGoesOn) {
  const std::string whole = read("games/all.sgfx");
  std::vector<std::string> damaged{"", whole.substr(0, 11), whole.substr(0, whole.size() / 2),
                                   whole.substr(0, whole.size() - 1)};
  for (const std::size_t place : {std::size_t{0}, std::size_t{8}, std::size_t{20}, whole.find("Ada"),
                                  whole.size() / 2, whole.size() - 30})
    damaged.emplace_back(whole)[place] ^= 1;
  for (const std::string& bytes : damaged) {
    write("bad.sgfx", bytes);
    const Outcome outcome = run("sgfkit find --sequence Q16 --json bad.sgfx games/a.sgf");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, ::testing::ContainsRegex("bad.sgfx.*make it again"));
    EXPECT_EQ(outcome.rows().size(), 1);
    EXPECT_EQ(run("sgfkit index --check --json bad.sgfx").column("state"), Json({"damaged"}));
    EXPECT_EQ(run("echo '(;)' | sgfkit dedupe - --against bad.sgfx --against games/a.sgf").status,
              bytes == damaged[8] ? 0 : 2);
  }
}

TEST_F(Index, OfVersion1StillOpens) {
  run("gunzip < $ROOT/tests/stored/version-1.sgfx.gz > old.sgfx");
  const Outcome found = run("sgfkit find old.sgfx --sequence 'Q16 R17' --json");
  EXPECT_EQ(found.column("file"), Json({"a.sgf"}));
  EXPECT_EQ(found.column("next"), Json({"qd"}));
  const Outcome listed = run("sgfkit info old.sgfx --show PC --json");
  EXPECT_EQ(listed.column("PC"), Json::parse(R"(["Lund",null,null])"));
  EXPECT_EQ(listed.column("komi"), Json::parse("[6.5,0.5,null]"));
  EXPECT_THAT(listed.err, HasSubstr("c.sgf:1:1: error: the file is empty"));
  write("new.sgf", "(;PB[Ada]PW[井山]DT[2001-02-03]KM[6.5]RE[B+R]PC[Lund];B[pd];W[qc]C[early];B[qd])");
  const Json copy = run("sgfkit dedupe new.sgf --against old.sgfx --json").rows().at(0)["games"][1];
  EXPECT_EQ(copy["relation"], "identical");
  EXPECT_EQ(copy["adds_study"], false);
}

TEST_F(Index, TakesInNothingThatWasMeantForAClosedStream) {
  for (const std::string closed : {">&-", "2>&-"}) {
    run("sgfkit index $ROOT/samples --out a.sgfx; sgfkit index $ROOT/samples --out a.sgfx " + closed);
    EXPECT_EQ(run("sgfkit index --check --json a.sgfx").column("state"), Json({"current"})) << closed;
  }
}

}  // namespace
}  // namespace sgfkit::testing
