// Runs the commands of the manual's "console" blocks, and compares what they print with what the page shows.
#include <regex>
#include <span>
#include <sstream>

#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using Lines = std::vector<std::string>;

struct ShownCommand {
  std::string command;
  Lines output{};
};

// Without how long a run took, and without spaces at the ends of lines.
Lines comparable_lines(const std::string& text) {
  std::istringstream stream(std::regex_replace(text, std::regex(R"(, \d+\.\d\d s\b| +(?=\n))"), ""));
  Lines lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<ShownCommand> commands_in(const std::string& page) {
  std::vector<ShownCommand> commands;
  bool is_in_block = false;
  for (const std::string& line : comparable_lines(page)) {
    if (line.starts_with("```")) {
      is_in_block = line == "```console";
    } else if (is_in_block && line.starts_with("$ ")) {
      commands.push_back({line.substr(2)});
    } else if (is_in_block) {
      commands.at(commands.size() - 1).output.push_back(line);
    }
  }
  return commands;
}

// A line of "…" stands for any number of lines.
bool shows(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown.front() == "…")
    return shows(shown.subspan(1), printed) || (!printed.empty() && shows(shown, printed.subspan(1)));
  return !printed.empty() && shown.front() == printed.front() && shows(shown.subspan(1), printed.subspan(1));
}

class Manual : public Sandbox, public ::testing::WithParamInterface<std::string> {};

TEST_P(Manual, ShowsWhatItsCommandsPrint) {
  const std::string page = GetParam() == "README" ? "/README.md" : "/docs/" + GetParam() + ".md";
  const std::vector<ShownCommand> commands = commands_in(read_file(SGFKIT_ROOT + page));
  EXPECT_FALSE(commands.empty());
  run("cp -r $ROOT/samples .");
  for (const auto& [command, output] : commands) {
    const std::string printed = run("exec 2>&1\n" + command).out;
    EXPECT_TRUE(shows(output, comparable_lines(printed))) << "$ " << command << '\n' << printed;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         ::testing::Values("README", "tutorial", "auditing", "diagnostics", "formats",
                                           "index", "keeping", "output", "performance", "recipes", "research",
                                           "rules", "scoring", "tournaments"),
                         [](const auto& page) { return page.param; });

}  // namespace
}  // namespace sgfkit::testing
