// The odd files of tests/cases, each held against its line of expected.jsonl.
#include <fstream>
#include <set>
#include <sstream>

#include "sgf/document/coordinates.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

std::vector<std::string> expectations() {
  std::vector<std::string> lines;
  std::ifstream file(SGFKIT_ROOT "/tests/cases/expected.jsonl");
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

void expect_diagnostics(const Json& expected, const std::vector<Json>& games) {
  ASSERT_FALSE(games.empty());
  std::string verdict = "ok";
  std::vector<Json> found;
  for (const Json& game : games) {
    if (verdict != "error" && game["verdict"] != "ok") verdict = game["verdict"];
    for (const Json& each : game["diagnostics"]) {
      found.push_back({{"code", each["code"]}});
      found.push_back({{"code", each["code"]}, {"move", each.value("move", 0)}});
    }
  }
  EXPECT_EQ(expected["verdict"] == "not-error" && verdict != "error" ? "not-error" : verdict,
            expected["verdict"].get<std::string>());
  EXPECT_EQ(games.back()["game"], expected["games"]);
  for (const Json& code : expected.value("codes", Json::array()))
    EXPECT_THAT(found, ::testing::Contains(code));
  for (const Json& code : expected.value("absent", Json::array())) {
    EXPECT_THAT(found, Not(::testing::Contains(Json{{"code", code}})));
  }
}

// Every field of the expectation that no other check reads must be in the row.
void expect_info(const Json& expected, const Json& row) {
  const std::set<std::string> others{"file", "why", "verdict", "games", "codes", "absent", "score"};
  for (const auto& [field, value] : expected.items()) {
    if (others.contains(field)) continue;
    EXPECT_EQ(row.value(field, Json("missing")), value) << field << " of " << row["file"];
  }
}

// "= Q16 D4" as {"dp", "pd"}.
std::set<std::string> points_in(const std::string& answer, go::Size size) {
  std::istringstream words(answer);
  std::set<std::string> points;
  for (std::string word; words >> word;) {
    if (word != "=") points.insert(sgf::to_sgf(sgf::parse_any_point(word, size).value()));
  }
  return points;
}

using Cases = Sandbox;

TEST_F(Cases, GetTheirRightReadingsBeforeAndAfterRepair) {
  ASSERT_FALSE(expectations().empty());
  run("sgfkit fix $ROOT/tests/cases --out fixed");
  for (const std::string& line : expectations()) {
    const Json expected = Json::parse(line);
    const std::string name = expected["file"];
    SCOPED_TRACE(name + ": " + std::string(expected["why"]));
    expect_diagnostics(expected, run("sgfkit check --json $ROOT/tests/cases/" + name).rows());

    const std::string repaired =
        expected["games"] == 0 ? "" : " fixed/" + name.substr(0, name.rfind('.')) + ".sgf";
    if (expected.contains("score")) {
      const std::vector<Json> counts = run("sgfkit score --json $ROOT/tests/cases/" + name + repaired).rows();
      ASSERT_EQ(counts.size(), 2);
      for (const auto& [field, value] : expected["score"].items()) {
        for (const Json& count : counts)
          EXPECT_EQ(count.at(field), value) << field << " of " << count["file"];
      }
    }
    const std::vector<Json> rows =
        run("sgfkit info --json --game 1 $ROOT/tests/cases/" + name + repaired).rows();
    ASSERT_EQ(rows.size(), repaired.empty() ? 1 : 2);
    for (const Json& row : rows) expect_info(expected, row);
  }
}

TEST_F(Cases, GnuGoReadsTheRepairedFilesToTheSamePosition) {
  run("sgfkit fix $ROOT/tests/cases --out fixed");
  int compared = 0;
  for (const std::string& line : expectations()) {
    const Json expected = Json::parse(line);
    const std::string name = expected["file"];
    // GNU Go has no such boards, no suicide, and no way to take a stone off.
    const bool beyond_it = name.starts_with("board-52") || name.starts_with("rect") ||
                           name.starts_with("suicide") || name.starts_with("setup");
    if (expected["verdict"] == "error" || beyond_it) continue;
    const std::string file = "fixed/" + name.substr(0, name.rfind('.')) + ".sgf";
    const Json ours = run("sgfkit show --json --game 1 " + file).rows().at(0);
    for (const std::string color : {"black", "white"}) {
      const Outcome theirs =
          run("printf 'loadsgf " + file + "\\nlist_stones " + color + "\\n' | $GNUGO --mode gtp | tail -n 2");
      ASSERT_THAT(theirs.out, ::testing::StartsWith("=")) << name;
      EXPECT_EQ(points_in(theirs.out, {ours.at("width"), ours.at("height")}),
                ours.at("stones").at(color).get<std::set<std::string>>())
          << name;
    }
    ++compared;
  }
  EXPECT_GT(compared, 50);
}

}  // namespace
}  // namespace sgfkit::testing
