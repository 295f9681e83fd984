// The library behind the browser's page, without a browser.
#include "tools/web/desk/desk.h"

#include <random>

#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using ::testing::ContainsRegex;

class WebDesk : public Sandbox {
 protected:
  Json call(const Json& request, std::string_view bytes = "") {
    web::Reply reply = desk_.call(request.dump(), bytes);
    files = std::move(reply.bytes);
    const Json json = Json::parse(reply.json);
    return json.contains("error") ? json : json["answer"];
  }

  Json add(const std::string& name, std::string_view bytes) {
    return call({{"call", "addRecords"}, {"name", name}, {"container", name}, {"member", 0}}, bytes);
  }

  static Json event(const Json& rulings) { return {{"settings", Json::object()}, {"rulings", rulings}}; }

  std::string files;

 private:
  web::Desk desk_;
};

TEST_F(WebDesk, PutsASwappedResignationUpForReview) {
  const std::string game = read_file(SGFKIT_ROOT "/samples/games/9x9-marked.sgf");
  write("a.sgf", game);
  add("a.sgf", run("sgfkit edit a.sgf --set RE=B+R --out -").out);
  const Json view = call({{"call", "event"}, {"event", event(Json::array())}});
  EXPECT_THAT(view["games"][0]["reviews"].dump(), HasSubstr("White is said to have resigned"));
}

TEST_F(WebDesk, ShowsAByeOfThePairingFileAsNobodysRuling) {
  call({{"call", "addEventFile"}, {"name", "a.h9"}},
       "1 A a 1d SE Club 3+\n2 B b 1d SE Club 0+\n3 C c 1d SE Club 1-\n");
  Json request = event(Json::array());
  request["pairings"] = "a.h9";
  const Json bye = call({{"call", "event"}, {"event", request}}).at("games").at(1);
  EXPECT_EQ(bye["isBye"], true);
  EXPECT_EQ(bye["ruling"], nullptr);
}

TEST_F(WebDesk, WritesRulingsThatTheCommandLineReads) {
  const std::string game = "(;PB[@ada]PW[-bo]RO[1]RE[B+R];B[aa])";
  const std::string key = add("cup/=a.sgf", game)[0]["key"];
  const Json rulings{{{"key", key}, {"result", "W+T"}, {"note", "two\nlines, \"quoted\""}},
                     {{"result", "bye"}, {"black", "nobody"}, {"round", "2"}},
                     {{"result", "half"}, {"black", "@ada"}, {"round", "2"}}};
  const Json view = call({{"call", "event"}, {"event", event(rulings)}});
  EXPECT_EQ(view["setAside"].size(), 1);
  EXPECT_EQ(view["games"][1]["ruling"], 2);

  call({{"call", "export"}, {"kind", "decisions"}, {"event", event(rulings)}});
  write("decisions.csv", files);
  write("=a.sgf", game);
  call({{"call", "export"}, {"kind", "standings"}, {"event", event(rulings)}});
  EXPECT_EQ(run("sgfkit standings --csv --decisions decisions.csv ./=a.sgf").out, files);
}

TEST_F(WebDesk, SavesRulingsThatFindTheirRecordsAnywhereAndNoOthers) {
  const std::string first = "(;PB[Ada]PW[Bo]RO[1]DT[2024-05-04]KM[6,5]RE[B+R];B[aa];W[])";
  const std::string second = "(;PB[Ada]PW[Cy]RO[2]RE[B+R];B[bb])";
  const Json rulings{{{"key", add("a.sgf", first)[0]["key"]}, {"result", "W+T"}}};
  add("later/a.sgf", second);
  call({{"call", "export"}, {"kind", "decisions"}, {"event", event(rulings)}});
  EXPECT_THAT(files, HasSubstr("\n,,,a.sgf,W+T,,,,g5d891c98,\n"));
  write("decisions.csv", files);
  write("cup/r1/a.sgf", first);
  write("cup/r2/a.sgf", second);
  const Outcome moved =
      run("sgfkit fix cup --out fixed && sgfkit standings --games --csv --decisions decisions.csv fixed");
  EXPECT_THAT(moved.out, ContainsRegex("Ada,Bo,.*W.T"));
  EXPECT_THAT(moved.out, ContainsRegex("Ada,Cy,.*B.R"));
  const Outcome other = run("sgfkit standings --decisions decisions.csv cup/r2");
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("decisions.csv:2: it is about another a.sgf than any that is here"));
}

TEST_F(WebDesk, TakesItsOwnTablesForNeitherPlayersNorRulings) {
  add("a.sgf", "(;PB[Ada]PW[Bo]RO[1]RE[B+R];B[aa];W[aa])");
  for (const char* kind : {"info", "check", "score", "standings", "boards"}) {
    call({{"call", "export"}, {"kind", kind}, {"event", event(Json::array())}});
    EXPECT_TRUE(call({{"call", "addEventFile"}, {"name", "a.csv"}}, std::string(files)).contains("error"))
        << kind;
  }
}

TEST_F(WebDesk, UndoesAnyClickWithASecond) {
  add("a.sgf", read_file(SGFKIT_ROOT "/samples/tournament/round2/board2.sgf"));
  const Json recorded = call({{"call", "view"}, {"game", 0}, {"edits", Json::object()}});
  std::mt19937 random(1);
  for (int click = 0; click < 6; ++click) {
    const Json& stones = recorded["count"]["stones"];
    const std::string point = std::next(stones.begin(), static_cast<int>(random() % stones.size())).key();
    const Json once = call({{"call", "view"}, {"game", 0}, {"edits", Json::object()}, {"toggle", point}});
    EXPECT_NE(once["count"]["marks"], recorded["count"]["marks"]) << point;
    EXPECT_EQ(call({{"call", "view"}, {"game", 0}, {"edits", once["edits"]}, {"toggle", point}}), recorded);
  }
}

}  // namespace
}  // namespace sgfkit::testing
