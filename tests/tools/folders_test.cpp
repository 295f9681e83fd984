// The build holds each folder to what docs/architecture.md lets it include.

#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

class Folders : public Sandbox {
 protected:
  // Preprocesses one include with the flags of a target.
  bool finds(const std::string& target, const std::string& header) const {
    for (const Json& entry : Json::parse(read_file(SGFKIT_BUILD "/compile_commands.json"))) {
      const std::string command = entry["command"];
      const std::size_t output = command.find(" -o ");
      if (command.find("/sgfkit-" + target + ".dir/", output) == std::string::npos) continue;
      write("one.cpp", "#include \"" + header + "\"\n");
      return run(command.substr(0, output) + " -E one.cpp -o one.txt").status == 0;
    }
    throw std::invalid_argument("no target " + target);
  }
};

TEST_F(Folders, SeeOnlyTheHeadersBelowThem) {
  EXPECT_TRUE(finds("render", "sgf/analysis/common/spool.h"));
  EXPECT_TRUE(finds("syntax", "sgf/text/utf8.h"));
  EXPECT_FALSE(finds("go", "sgf/text/utf8.h"));
  EXPECT_FALSE(finds("record", "sgf/analysis/common/spool.h"));
  EXPECT_FALSE(finds("audit", "sgf/render/style.h"));
  EXPECT_FALSE(finds("search", "sgf/analysis/statistics/bradley_terry.h"));
  EXPECT_FALSE(finds("statistics", "sgf/analysis/search/query.h"));
  EXPECT_FALSE(finds("render", "sgf/collection/stream.h"));
  EXPECT_FALSE(finds("writing", "tools/cli/console.h"));
}

TEST_F(Folders, ThatOnlyComputeDoNotReachForTheSystem) {
  const auto allows = [&](const std::string& folder, const std::string& header) {
    write(folder + "/a.h", "#include " + header + '\n');
    return run("cmake -DFOLDER=$PWD/" + folder + " -P $ROOT/tools/check_includes.cmake").status == 0;
  };
  EXPECT_TRUE(allows("audit", "<fmt/core.h>"));
  EXPECT_FALSE(allows("libgo", "<fmt/core.h>"));
  for (const std::string header : {"<tbb/task_arena.h>", "<fstream>", "\"../render/style.h\""})
    EXPECT_FALSE(allows("audit", header)) << header;
}

}  // namespace
}  // namespace sgfkit::testing
