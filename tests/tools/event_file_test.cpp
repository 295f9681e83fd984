// An event that the desk has saved, on the command line.
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

// The sample tournament under McMahon, with a changed count accepted in round 3, and a bye for a stranger.
class EventFile : public Sandbox {
 protected:
  void SetUp() override { run("cp $ROOT/tests/stored/version-1.sgfevent cup.sgfevent"); }
};

TEST_F(EventFile, OfVersionOneGivesTheTableOfItsParts) {
  const Outcome outcome = run("sgfkit standings --csv cup.sgfevent --write-pairings filled.xml");
  EXPECT_THAT(outcome.err,
              HasSubstr("Provisional: 1 game to review, marked with !, 1 ruling without effect"));
  EXPECT_THAT(outcome.err, HasSubstr("a ruling has no effect: nobody is called \"Nobody\""));
  EXPECT_THAT(read("filled.xml"), HasSubstr("<Tournament"));
  EXPECT_EQ(outcome.out,
            run("7z x cup.sgfevent >&2; cd files; sgfkit standings --csv cup --pairings cup/cup.xml "
                "--players cup/players.csv --system mcmahon --decisions ../decisions.csv")
                .out);
  EXPECT_EQ(run("cp cup.sgfevent mailed.zip; sgfkit standings --csv mailed.zip").out, outcome.out);
  EXPECT_EQ(run("sgfkit info --json cup.sgfevent").rows().size(), 12);
}

TEST_F(EventFile, YieldsToTheCommandLine) {
  EXPECT_GT(run("sgfkit standings --json cup.sgfevent").column("score").front(), 30);
  write("d.csv", "file,result\nround2/board2.sgf,ok\nround3/board2.sgf,W+R\n");
  const Outcome outcome = run("sgfkit standings --json cup.sgfevent --system swiss --decisions d.csv");
  EXPECT_EQ(outcome.column("score").front(), 4);
  EXPECT_THAT(outcome.err, HasSubstr("Provisional: 1 ruling without effect"));
  EXPECT_THAT(outcome.err, HasSubstr("W+R by d.csv:3"));
  EXPECT_EQ(run("cp -r $ROOT/samples/tournament cup; sgfkit standings --csv cup.sgfevent cup/round3 "
                "cup/round1/board1.sgf")
                .out,
            run("sgfkit standings --csv cup.sgfevent").out);
}

TEST_F(EventFile, IsRefusedWithTheCause) {
  const std::string unpack = "7z x -y cup.sgfevent >&2; ";
  const std::string pack =
      " sgfkit-event.json; rm -f bad; zip -qr - sgfkit-event.json decisions.csv pairings players files > bad";
  for (const auto& [make, message] : std::vector<std::pair<std::string, std::string>>{
           {"head -c 6000 cup.sgfevent > bad", "bad: "},
           {unpack + "sed -i 's/n\": 1/n\": 2/'" + pack, "bad: it has version 2 of the event file"},
           {unpack + "sed -i 's/\"records/\"other/'" + pack, "bad: its sgfkit-event.json is damaged"},
           {unpack + "sed -i 's/--system/--html/'" + pack, "bad: its setting --html is unknown"},
           {unpack + "rm files/cup/round1/board1.sgf; touch" + pack,
            "files/cup/round1/board1.sgf is missing"}}) {
    const Outcome outcome = run(make + "; sgfkit standings bad");
    EXPECT_EQ(outcome.status, 2) << make;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_THAT(run("sgfkit standings cup.sgfevent ./cup.sgfevent").err, HasSubstr("are two events"));
  EXPECT_THAT(run("sgfkit standings cup.sgfevent --html cup.sgfevent --overwrite").err,
              HasSubstr("it is an input"));
}

}  // namespace
}  // namespace sgfkit::testing
