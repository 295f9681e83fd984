#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

constexpr std::string_view kPairgothEvent =
    R"({"name": "Spring", "type": "INDIVIDUAL", "country": "fr", "location": "Lyon", "komi": 7.5,
 "startDate": "2026-03-01", "endDate": "2026-03-02", "rounds": 3, "timeSystem": {"type": "JAPANESE", "mainTime": 3600, "byoyomi": 30, "periods": 3},
 "pairing": {"type": "MAC_MAHON", "mmBar": 0, "mmFloor": -20, "placement": ["MMS", "SOSM", "SOSOSM"]},
 "players": [{"id": 1, "name": "Alpha", "firstname": "A", "rank": 2, "rating": 2300},
  {"id": 2, "name": "Beta", "firstname": "B \"r\": }", "rank": -1, "rating": 2000},
  {"id": 3, "name": "Gamma", "firstname": "G", "rank": -4, "rating": 1700},
  {"id": 4, "name": "Delta", "firstname": "D", "rank": -4, "rating": 1700, "final": false}],
 "games": [[{"id": 1, "t": 1, "w": 1, "b": 2, "h": 0, "r": "w"}, {"id": 2, "t": 0, "w": 0, "b": 3, "h": 0, "r": "b"}],
  [{"r" : "?", "id": 3, "t": 1, "w": 1, "b": 3, "h": 2}]]})";

constexpr std::string_view kEgfEvent =
    "; EV[Autumn]\n; HA[h1]\n"
    "1 Alpha Ann_Marie 1d SE Lund 32 57 2+/w  3+   |12345678\n"
    "2 Beta Bo         1k SE Lund 29 61 1-/b  0=\n"
    "3 Gamma Gil       4k DK 1234 27 55 0+    1-   ; late\n";

class Pairings : public Sandbox {
 protected:
  void SetUp() override { run("cp -r $ROOT/samples/tournament/* ."); }

  std::string reviews(const std::string& change, const std::string& options = "") const {
    const Outcome outcome =
        run(change + "; sgfkit standings --pairings cup.xml --decisions decisions.csv round* " + options);
    EXPECT_EQ(outcome.status, 1) << change;
    run("rm -r round*; cp -r $ROOT/samples/tournament/* .");
    return outcome.out;
  }
};

TEST_F(Pairings, AloneGiveTheTableSoFar) {
  const Outcome outcome = run("sgfkit standings --json --pairings cup.xml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.column("score"), Json({2, 1, 1, 0, 0, 0}));
  EXPECT_THAT(outcome.err, HasSubstr("Round 4, table 3, GNU Go L5 – GNU Go L1: no result yet"));
  EXPECT_EQ(run("sgfkit standings").status, 2);
}

TEST_F(Pairings, GetTheirResultsFromTheRecords) {
  const Outcome outcome =
      run("sgfkit standings --json --pairings cup.xml round* --decisions decisions.csv --write-pairings "
          "full.xml --egf cup.h9 --place SE,Lund");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.column("sosos"), Json({38, 30, 38, 28, 28, 30}));
  EXPECT_EQ(run("sgfkit standings --json --pairings full.xml").out, outcome.out);
  EXPECT_EQ(run("sgfkit standings --json --pairings cup.h9").column("round_3"), outcome.column("round_3"));
  EXPECT_EQ(run("sed 's/RESULT_[A-Z]*//' cup.xml").out, run("sed 's/RESULT_[A-Z]*//' full.xml").out);
  EXPECT_THAT(read("cup.h9"), HasSubstr("; CL[B]\n; EV[Engine Cup]\n; PC[SE,Lund]\n"));
}

TEST_F(Pairings, KeepABoardUnderReviewAsItWas) {
  run("sgfkit standings --pairings cup.xml round* --write-pairings full.xml");
  EXPECT_EQ(run("grep UNKNOWN full.xml | cut -d' ' -f6-7").out, "roundNumber=\"3\" tableNumber=\"2\"\n");
  EXPECT_THAT(run("sgfkit standings --pairings cup.xml round* --write-pairings cup.xml").err,
              HasSubstr("it is an input"));
  EXPECT_THAT(run("sgfkit standings round* --html cup.xml").err, HasSubstr("--overwrite replaces it"));
  EXPECT_EQ(run("sgfkit standings --pairings cup.xml round* --write-pairings full.xml").status, 1);
  EXPECT_EQ(run("sgfkit standings --pairings cup.xml --write-pairings full.xml").status, 2);
}

TEST_F(Pairings, TakeDecisionsOnlyOnTheirBoards) {
  write("d.csv", "round,black,white,result,handicap\n1,KataGo v4,GNU Go L5,B+R,2\n");
  const Outcome outcome =
      run("sgfkit standings --pairings cup.xml --decisions d.csv --write-pairings full.xml");
  EXPECT_THAT(outcome.out, HasSubstr("+/b2"));
  EXPECT_THAT(outcome.err, HasSubstr("full.xml: only results are written"));
  EXPECT_THAT(run("sed -i 's/^1/2/' d.csv; sgfkit standings --pairings cup.xml --decisions d.csv").err,
              HasSubstr("d.csv:2: the pairing file has no such board"));
}

TEST_F(Pairings, ListEveryDifference) {
  EXPECT_THAT(reviews("rm round1/board1.sgf", "--all-records"),
              HasSubstr("table 1, GNU Go L1 – KataGo v16: no record; the pairing file has W+"));
  const std::string edit = " round1/board1.sgf";
  EXPECT_THAT(reviews("sed -i 's/KM.6.5/KM[5.5/'" + edit),
              HasSubstr("the record has komi 5.5, and the pairing file 6.5"));
  EXPECT_THAT(reviews("sed -i 's/RE.W+8.5/RE[B+R/'" + edit),
              HasSubstr("the record has B+R, and the pairing file W+"));
  EXPECT_THAT(reviews("sed -i 's/PB/PX/; s/PW/PB/; s/PX/PW/'" + edit),
              HasSubstr("the record has Black: KataGo v16, and the pairing file GNU Go L1"));
  EXPECT_THAT(reviews("sed -i '0,/handicap=.0/s//handicap=\"3/' cup.xml"),
              HasSubstr("the record has handicap 0, and the pairing file 3"));
  EXPECT_THAT(reviews("sed -i 's/DT.2026/DT[2019/'" + edit), HasSubstr("which is not when the event was"));
  const std::string stray = reviews("echo '(;PB[Leela]PW[KataGo v1]RE[W+R])' > round1/extra.sgf");
  EXPECT_THAT(stray,
              HasSubstr("no board for this record, so it does not count: the pairing file has no \"Leela\""));
  EXPECT_THAT(stray, ::testing::ContainsRegex("KataGo v1 [^\n]* 3 +3 +9 +30 "));
}

TEST_F(Pairings, KnowANameInAnotherOrderOrWithASlip) {
  const std::string command = "sgfkit standings --csv --pairings cup.xml --decisions decisions.csv round*";
  const std::string expected = run(command).out;
  const Outcome outcome =
      run("sed -i 's/KataGo v16/V16, Kátago/' round*/*; cp "
          "round1/board1.sgf round1/again.sgf; " +
          command);
  EXPECT_EQ(outcome.out, expected);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(reviews("sed -i 's/KataGo v4/KatGo v4/' round1/*"),
              HasSubstr("nobody is called \"KatGo v4\"; is it KataGo v4?"));
}

TEST_F(Pairings, NeedNoRecordOfABoardThatHasItsResult) {
  run("sgfkit standings --pairings cup.xml round* --decisions decisions.csv --write-pairings full.xml");
  EXPECT_EQ(run("sgfkit standings --pairings full.xml round*/board1.sgf").status, 0);
  EXPECT_THAT(run("sgfkit standings --pairings full.xml round*/board1.sgf --all-records").out,
              HasSubstr("Provisional: 8 games to review"));
}

TEST_F(Pairings, AskOnceWhoANicknameIs) {
  const std::string command = "sgfkit standings --pairings cup.xml --decisions decisions.csv round* ";
  const std::string expected = run(command + "--csv").out;
  run("sed -i 's/KataGo v4/tiger/; s/KataGo v16/dragon77/' round*/*");
  const Outcome asked = run(command + "--write-pairings full.xml");
  EXPECT_THAT(asked.out, HasSubstr("Provisional: 2 games to review"));
  EXPECT_THAT(asked.out, HasSubstr(R"(nobody is called "tiger" (4 records); is it KataGo v4?)"));
  EXPECT_THAT(asked.out, HasSubstr(R"(nobody is called "dragon77" (4 records); is it KataGo v16?)"));
  EXPECT_EQ(run("grep -c 'V4KATAGO.*UNKNOWN' full.xml").out, run("grep -c 'V4KATAGO.*UNKNOWN' cup.xml").out);

  write("decisions.csv", read("decisions.csv") + ",Tiger,KataGo v4,same\n,dragon77,v16 KataGo,same\n");
  const Outcome settled = run(command + "--csv");
  EXPECT_EQ(settled.status, 0);
  EXPECT_EQ(settled.out, expected);
  write("decisions.csv", read("decisions.csv") + ",lion,KataGo v1,same\n");
  EXPECT_THAT(run(command).err, HasSubstr("decisions.csv:6: no record has a player \"lion\""));
}

TEST_F(Pairings, RemarkOnceOnAKomiThatAllRecordsHave) {
  run("sgfkit standings --pairings cup.xml round* --decisions decisions.csv --write-pairings full.xml");
  run("sed -i 's/komi=.6.5/komi=\"7.5/' full.xml cup.xml");
  const Outcome outcome = run("sgfkit standings --pairings full.xml round*/board1.sgf");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("most records have another komi than the pairing file"));
  EXPECT_THAT(run("sgfkit standings --pairings cup.xml round*").out,
              HasSubstr("(round1/board2.sgf): the record has komi 6.5, and the pairing file 7.5"));
}

TEST_F(Pairings, AreNotFinalBeforeTheirLastRound) {
  run("sgfkit standings --pairings cup.xml round* --decisions decisions.csv --write-pairings full.xml");
  const Outcome outcome =
      run("sed '/roundNumber=.4/d' full.xml > early.xml; sgfkit standings --pairings early.xml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the event has 3 of its 4 rounds"));
  write("d.csv", "round,result\n3,complete\n");
  EXPECT_EQ(run("sgfkit standings --pairings early.xml --decisions d.csv").status, 0);
}

TEST_F(Pairings, LeaveTheHandicapThatWasPlayedToTheRatingFiles) {
  write("decisions.csv", read("decisions.csv") + "1,GNU Go L1,KataGo v16,ok\n");
  const Outcome outcome =
      run("sed -i '0,/handicap=.0/s//handicap=\"3/' cup.xml; sgfkit standings --pairings cup.xml "
          "round* --decisions decisions.csv --egf e.h9");
  EXPECT_THAT(outcome.out, HasSubstr("-/b3"));
  EXPECT_THAT(read("e.h9"), Not(HasSubstr("/b3")));
  EXPECT_THAT(outcome.err, HasSubstr("1 game with the handicap of the record"));
}

TEST_F(Pairings, AreCopiedInTheirOwnEncodingAndLineEnds) {
  run("sgfkit standings --pairings cup.xml round* --decisions decisions.csv --write-pairings full.xml");
  for (const std::string save : {"sed 's/Lund/Malmö/; s/$/\\r/' | iconv -t latin1", "iconv -t UTF-16",
                                 "sed '1s/^/\\xef\\xbb\\xbf/' | tr '\"\\n' \"'\\r\""}) {
    EXPECT_EQ(run("save() { " + save +
                  "; }; save < cup.xml > a; sgfkit standings --pairings a round* --decisions decisions.csv "
                  "--overwrite --write-pairings b; save < full.xml | cmp - b")
                  .status,
              0)
        << save;
  }
}

// They start at 30, 29 and 26. Beta's missed round is rounded away.
TEST_F(Pairings, OfPairgoth) {
  write("e.tour", kPairgothEvent);
  write("g.sgf", "(;PB[Gamma G]PW[Alpha A]HA[2]KM[0.5]AB[dd][pp]RE[B+R];W[cc];B[qq])");
  write("d.csv", "black,white,result\nA Alpha,\"B \"\"r\"\": } Beta\",ok\n");
  const Outcome outcome = run(
      "sgfkit standings --json --pairings e.tour g.sgf --decisions d.csv --write-pairings copy --egf e.h9");
  EXPECT_EQ(outcome.column("score"), Json({31, 29, 28}));
  EXPECT_EQ(outcome.column("sos"), Json({29 + 28 + 2, 31 + 29, 26 + 31 - 2}));
  EXPECT_EQ(outcome.column("sosos"), Json({60 + 55, 59 + 2 * 29, 59}));  // the bye adds nothing
  EXPECT_EQ(read("copy"), run("sed 's/\"?\"/\"b\"/' e.tour").out);
  EXPECT_THAT(read("e.h9"), ::testing::ContainsRegex("CL.A.*PC.FR,Lyon.*TM.82"));
}

TEST_F(Pairings, OfTheEgfShowTheirSystemByTheirScores) {
  write("e.h9", kEgfEvent);
  const Outcome outcome = run("sgfkit standings --json --pairings e.h9");
  EXPECT_EQ(outcome.column("name"), Json({"Ann Marie Alpha", "Bo Beta", "Gil Gamma"}));
  EXPECT_EQ(outcome.column("score"), Json({32, 29, 27}));
  EXPECT_EQ(outcome.column("round_2"), Json({"3+/w3", "0=", "1-/b3"}));
  write("d.csv", "black,white,result\nBeta Bo,Alpha Ann Marie,draw\n");
  run("sgfkit standings --pairings e.h9 --decisions d.csv --write-pairings copy");
  EXPECT_EQ(read("copy"), run("sed 's|2+/w|2=/w|; s|1-/b|1=/b|' e.h9").out);
}

TEST_F(Pairings, ThatCannotBeReadAreRefusedWithTheCause) {
  write("e.tour", kPairgothEvent);
  for (const auto& [make, message] : std::vector<std::pair<std::string, std::string>>{
           {"head -n 12 cup.xml", "broken or cut-off XML"},
           {"echo '<html/>'", "bad:1: this XML is not OpenGotha's"},
           {"sed 's/RESULT_UNKNOWN/RESULT_MAYBE/' cup.xml", "bad:13: \"RESULT_MAYBE\" is no result"},
           {"sed 's/roundNumber=.4/&000/' cup.xml", "round 4000 is not from 1 to 100"},
           {"head -n 3 e.tour", "broken or cut-off JSON"},
           {"echo '{\"a\": 1}'", "this JSON is not Pairgoth's"},
           {"sed 's/\"b\": 2/\"b\": 7/' e.tour", "round 1, game 1: no player has the id 7"},
           {"cat players.csv", "bad:1: this is neither XML nor JSON"},
           {"cat round1/board1.sgf", "this is a game record"},
           {"head -c 17000000 /dev/zero", "larger than"}}) {
    const Outcome outcome = run(make + " > bad; sgfkit standings --pairings bad");
    EXPECT_EQ(outcome.status, 2) << make;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(Pairings, HaveNoEntityExpanded) {
  const Outcome outcome = run(
      R"(sed -i '1a<!DOCTYPE Tournament [<!ENTITY x SYSTEM "players.csv">]>' cup.xml; sed -i 's/club="Kata"/club="\&x;"/' cup.xml; sgfkit standings --json --pairings cup.xml)");
  EXPECT_EQ(outcome.column("club").front(), "&x;");
  EXPECT_THAT(outcome.err, HasSubstr("its entities are not expanded"));
}

}  // namespace
}  // namespace sgfkit::testing
