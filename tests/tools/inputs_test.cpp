#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Inputs : public Sandbox {
 protected:
  void SetUp() override {
    write("in/a.SGF", "(;PB[1])");
    write("in/a/名.sgf", "(;PB[2])(;PB[3])");
    write("in/b.mgt", "(;PB[4])");
    write("in/notes.txt", "(;PB[no record])");
  }

  static Json everyone() { return {"1", "2", "3", "4"}; }

  /// Games enough for many batches, some with a fault.
  void write_collection(const std::string& name) const {
    std::string games;
    for (int game = 0; game < 6000; ++game) {
      games += "(;PB[" + std::to_string(game) + "]C[" + std::string(200, 'x') + "];B[aa];W[" +
               (game % 7 == 0 ? "aa" : "bb") + "])\n";
    }
    write(name, games);
  }
};

TEST_F(Inputs, ALargeFileAmongSmallOnesIsReadInItsPlace) {
  write("games/a.sgf", "(;)");
  write("games/c.sgf", "(;)");
  run("yes '(;PB[a name that makes the file large])' | head -9000 > games/b.sgf");
  const Json numbers = run("sgfkit info -j 2 --json games").column("game");
  ASSERT_EQ(numbers.size(), 9002);
  EXPECT_EQ(numbers[9000], 9000);
  EXPECT_EQ(numbers[9001], 1);
}

TEST_F(Inputs, SmallFilesKeepTheirOwnBytesAndOrder) {
  Json written;
  for (std::size_t number = 100; number < 400; ++number) {
    // From a few bytes to half of the largest small file, and some that end where a block does.
    const std::size_t size = number % 50 == 0 ? 131'072 : number % 3 == 0 ? 512 : number * 3;
    const std::string name = std::to_string(number);
    write("games/" + name + ".sgf", "(;C[" + std::string(size - 13, 'x') + "]PB[" + name + "])");
    written.push_back(name);
  }
  for (const std::string threads : {"1", "2"})
    EXPECT_EQ(run("sgfkit info --json games -j " + threads).column("black"), written);
}

TEST_F(Inputs, AFolderIsSortedByBytes) {
  const Outcome outcome = run("sgfkit info --json in");
  EXPECT_EQ(outcome.column("black"), everyone());
  EXPECT_EQ(outcome.column("game"), Json({1, 1, 2, 1}));
  EXPECT_THAT(outcome.err, HasSubstr("4 games in 3 files, 1 other file passed over"));
}

TEST_F(Inputs, EveryArchiveGivesTheSameGames) {
  const std::string files = " in/a.SGF in/a/名.sgf in/b.mgt";
  for (const auto& [pack, name] :
       std::vector<std::pair<std::string, std::string>>{{"tar cf", "a.tar"},
                                                        {"tar czf", "a.tgz"},
                                                        {"tar cjf", "a.tar.bz2"},
                                                        {"tar cJf", "a.tar.xz"},
                                                        {"tar --zstd -cf", "a.tar.zst"},
                                                        {"zip -q", "a.zip"},
                                                        {"LC_ALL=C.UTF-8 7z a -bso0", "a.7z"}}) {
    ASSERT_EQ(run(pack + ' ' + name + files).status, 0) << name;
    const Outcome outcome = run("LC_ALL=C sgfkit info --json " + name);
    EXPECT_THAT(outcome.column("black"), ::testing::UnorderedElementsAre("1", "2", "3", "4")) << name;
    EXPECT_THAT(outcome.out, HasSubstr(name + "/in/a/名.sgf"));
    EXPECT_EQ(run("cat " + name + " | sgfkit info --json -").column("black"), outcome.column("black"))
        << name;
  }
}

TEST_F(Inputs, AMemberOfANestedArchiveIsAnInput) {
  run("gzip in/a.SGF && zip -qr inner.zip in && tar czf outer.tgz inner.zip");
  EXPECT_EQ(run("sgfkit info --json outer.tgz").rows().size(), 4);
  EXPECT_EQ(run("sgfkit info --json --game 2 outer.tgz/inner.zip/in/a/名.sgf").column("black"), Json({"3"}));
  EXPECT_EQ(run("sgfkit info outer.tgz/inner.zip/absent.sgf").status, 2);
  EXPECT_THAT(run("sgfkit check --max-archive-depth 1 outer.tgz").out, HasSubstr("[limit]"));
}

TEST_F(Inputs, TheRunGoesOnAfterADamagedArchive) {
  write_collection("big.sgf");
  run("tar czf whole.tgz in/a.SGF big.sgf && head -c 9000 whole.tgz > cut.tgz && printf 'PK\\3\\4junk' > "
      "bad.zip");
  const Outcome outcome = run("sgfkit info --json cut.tgz bad.zip in/b.mgt");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("black").front(), "1");
  EXPECT_EQ(outcome.column("black").back(), "4");
  EXPECT_THAT(outcome.err, HasSubstr("cut.tgz:1:1: error:"));
  EXPECT_THAT(outcome.err, HasSubstr("bad.zip:1:1: error:"));
}

TEST_F(Inputs, OutputDoesNotDependOnThreadsOrOnTheWayIn) {
  write_collection("big.sgf");
  const std::string expected = run("sgfkit check -j 1 - < big.sgf").out;
  EXPECT_THAT(expected, HasSubstr("-:6000:221: error: move 2"));
  EXPECT_EQ(run("sgfkit check -j 2 - < big.sgf").out, expected);
  EXPECT_EQ(run("gzip -c big.sgf | sgfkit check -j 8 -").out, expected);
}

TEST_F(Inputs, AMissingOneIsNamedAndTheRestRead) {
  const Outcome outcome = run("sgfkit info --json absent in");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.column("black"), everyone());
  EXPECT_THAT(outcome.err, HasSubstr("absent: no such file"));
}

TEST_F(Inputs, AClosedPipeEndsTheRunQuietly) {
  write_collection("big.sgf");
  const Outcome outcome = run("sgfkit info big.sgf | head -n 1; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Inputs, AFullDiskIsAFailure) {
  for (const std::string command : {"info", "check --json", "show", "score --dead none"}) {
    const Outcome outcome = run("sgfkit " + command + " in > /dev/full");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("No space left on device"));
  }
}

}  // namespace
}  // namespace sgfkit::testing
