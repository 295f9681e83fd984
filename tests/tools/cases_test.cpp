// The odd files of tests/cases, each held against its line of expected.jsonl.
#include <fstream>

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
            expected["verdict"]);
  EXPECT_EQ(games.back()["game"], expected["games"]);
  for (const Json& code : expected.value("codes", Json::array()))
    EXPECT_THAT(found, ::testing::Contains(code));
  for (const Json& code : expected.value("absent", Json::array())) {
    EXPECT_THAT(found, Not(::testing::Contains(Json{{"code", code}})));
  }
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
    for (const Json& row : run("sgfkit info --json --game 1 $ROOT/tests/cases/" + name + repaired).rows()) {
      for (const auto& [field, value] : expected.items()) {
        if (field == "file" || !row.contains(field)) continue;
        EXPECT_EQ(row[field], value) << field << " of " << row["file"];
      }
    }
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
    const Json ours = run("sgfkit show --json --game 1 " + file).rows().at(0)["stones"];
    for (const std::string color : {"black", "white"}) {
      const Outcome theirs = run("printf 'loadsgf " + file + "\\nlist_stones " + color +
                                 "\\n' | $GNUGO --mode gtp | tail -n 2 | wc -w");
      EXPECT_EQ(std::stoul(theirs.out) - 1, ours[color].size()) << name;
    }
    ++compared;
  }
  EXPECT_GT(compared, 50);
}

}  // namespace
}  // namespace sgfkit::testing
