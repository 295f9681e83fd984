// What a release promises: its package, and the commands, flags and fields of tests/package/released.txt.
#include <fstream>
#include <set>
#include <sstream>

#include "sgfkit/sgf/diagnostic.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using Release = Sandbox;

// "captures.black:number", for every value that is not null.
void collect_fields(const Json& value, const std::string& path, std::set<std::string>& fields) {
  if (value.is_object()) {
    for (const auto& [name, inner] : value.items())
      collect_fields(inner, path.empty() ? name : path + '.' + name, fields);
  } else if (value.is_array()) {
    for (const Json& inner : value) collect_fields(inner, path + "[]", fields);
  } else if (!value.is_null()) {
    fields.insert(path + ':' + value.type_name());
  }
}

// A line that starts with "$ " is a command. The words below it are flags of its help, or fields of its
// output.
TEST_F(Release, KeepsItsCommandsFlagsAndFields) {
  run("cp -r $ROOT/samples/* $ROOT/tests/cases .");
  std::ifstream promises(SGFKIT_ROOT "/tests/package/released.txt");
  std::set<std::string> offered;
  std::string command;
  int checked = 0;
  for (std::string word; promises >> word;) {
    if (word != "$") {
      EXPECT_TRUE(offered.contains(word)) << command << " has lost " << word;
      ++checked;
      continue;
    }
    std::getline(promises, command);
    offered.clear();
    if (command.ends_with("--help")) {
      std::istringstream flags(run(command + " | grep -oE '^  -[^ ]+' | tr , ' '").out);
      for (std::string flag; flags >> flag;) offered.insert(flag);
    } else {
      for (const Json& row : run(command).rows()) collect_fields(row, "", offered);
    }
  }
  EXPECT_GT(checked, 500);
}

TEST_F(Release, InstallsAProgramAndALibraryThatWorkElsewhere) {
  const Outcome built =
      run("cmake --install '" SGFKIT_BUILD
          "' --prefix $PWD/usr && "
          "cmake -S $ROOT/tests/package -B user -DCMAKE_PREFIX_PATH=$PWD/usr " SGFKIT_USER_OPTIONS
          " && cmake --build user");
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  EXPECT_EQ(run("user/released_api").out, "as released\n");
  const std::string game = " usr/share/doc/sgfkit/samples/games/9x9-marked.sgf";
  const std::string result = run("usr/bin/sgfkit score --json" + game).column("result").at(0);
  EXPECT_THAT(run("user/example" + game).out, HasSubstr(result));
  EXPECT_THAT(read("usr/share/man/man1/sgfkit-fix.1"), HasSubstr("dry\\-run"));
  EXPECT_EQ(run("source usr/share/bash-completion/completions/sgfkit; COMP_WORDS=(sgfkit stats --sort w) "
                "COMP_CWORD=3\n"
                "_sgfkit sgfkit w --sort; echo ${COMPREPLY[@]}")
                .out,
            "win-rate\n");
}

TEST_F(Release, HasACommandReferenceThatIsUpToDate) {
  EXPECT_EQ(read_file(SGFKIT_ROOT "/docs/commands.md"), read_file(SGFKIT_BUILD "/manual/commands.md"));
}

// Each row of the table in docs/diagnostics.md whose example is a record.
TEST_F(Release, ExplainsEveryCodeWithAnExampleThatRaisesIt) {
  const Outcome outcome = run(
      R"(sed -nE 's/^\| `([a-z-]+)` \|.*\| `(.*)` \|$/\1 \2/p' $ROOT/docs/diagnostics.md | while read -r code record; do
      printf "$record" | sgfkit check --notes - 2>/dev/null | grep -q "\[$code\]" && echo "$code"; done | sort -u | wc -l)");
  EXPECT_EQ(std::stoul(outcome.out), sgf::codes().size() - 1);  // all but limit
}

}  // namespace
}  // namespace sgfkit::testing
