#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class TournamentPage : public Sandbox {
 protected:
  /// Opens page.html at some width, and returns what the body of an async function gives.
  std::string at_width(int width, const std::string& body) const {
    std::string page = read("page.html");
    page.insert(page.find("</style>"), "html { width: " + std::to_string(width) + "px; }");
    write("narrow.html", page);
    const std::string after =
        browse("narrow.html", "(async () => {" + body + "})().then(text => document.title = 'got ' + text)");
    return after.substr(after.find("<title>got ") + 11,
                        after.find("</title>") - after.find("<title>got ") - 11);
  }

  static constexpr std::string_view kClick =
      "const click = async link => { link.click(); await new Promise(done => setTimeout(done, 20)); };"
      "const shown = () => [...document.querySelectorAll('.sheet')].filter(sheet => sheet.offsetHeight > 0);";
};

TEST_F(TournamentPage, OpensAPlayersGamesAndTheirSheets) {
  run("cp -r $ROOT/samples/tournament/* .; sed -i 's/GNU Go L1]/<script>]/' round*/*; sgfkit standings "
      "round* --html page.html");
  EXPECT_THAT(read("page.html"), HasSubstr(">&lt;script&gt;</a>"));
  const std::string text =
      at_width(700, std::string(kClick) +
                        "const before = shown().length; await click(document.querySelectorAll('.name a')[2]);"
                        "await click(shown()[0].querySelector('a.alert')); return before + ' then ' + "
                        "shown().map(sheet => sheet.innerText.replace(/\\s+/g, ' '));");
  EXPECT_THAT(text,
              ::testing::ContainsRegex("^0 then Back to the standings Round 3, .* Faint stone: dead Black: "
                                       "GNU Go L5 White: KataGo v1 .* Total .* 3,,,round3/board2.sgf,ok"));
}

TEST_F(TournamentPage, KeepsThirtyRoundsInViewAndThePlaceOnGoingBack) {
  std::string games;
  for (int game = 0; game < 30 * 10; ++game)
    games += "(;RO[" + std::to_string(game / 10 + 1) + "]PB[Player number " + std::to_string(game % 10) +
             "]PW[Opponent " + std::to_string((game + game / 10) % 10) + "]RE[B+R])";
  write("a.sgf", games);
  run("sgfkit standings a.sgf --html page.html");
  EXPECT_EQ(at_width(360, std::string(kClick) +
                              "const edge = Math.max(...[...document.querySelectorAll('.ranking td, .ranking "
                              "span')].map(cell => cell.getBoundingClientRect().right));"
                              "scrollTo(0, 900); await click(document.querySelectorAll('.rounds a')[300]); "
                              "await click(shown()[0].querySelector('.back a'));"
                              "return [edge <= 360, shown().length, scrollY];"),
            "true,0,900");
}

}  // namespace
}  // namespace sgfkit::testing
