// What is installed: the program, the libraries and the manual.
#include "sgfkit/sgf/diagnostic.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

using Release = Sandbox;

TEST_F(Release, InstallsAProgramAndALibraryThatWorkElsewhere) {
  const Outcome built =
      run("cmake --install '" SGFKIT_BUILD
          "' --prefix $PWD/usr && "
          "cmake -S $ROOT/tests/package -B user -DCMAKE_PREFIX_PATH=$PWD/usr " SGFKIT_USER_OPTIONS
          " && cmake --build user");
  ASSERT_EQ(built.status, 0) << built.out << built.err;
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

// Each program of docs/library.md ends with what it prints. Here it lies in a shared object.
TEST_F(Release, LinksTheManualsProgramsWithTheReaderAlone) {
  write("user/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
      project(user CXX)
      find_package(sgfkit 0.1 REQUIRED COMPONENTS reader)
      file(TOUCH empty.cpp)
      foreach(name 1 2)
        add_library(shared${name} SHARED ${name}.cpp)
        target_link_libraries(shared${name} PRIVATE sgfkit::reader)
        add_executable(program${name} empty.cpp)
        target_link_libraries(program${name} PRIVATE shared${name})
      endforeach())");
  const Outcome built = run(
      R"(awk '/^```/ {on = 0} on {print > ("user/" n ".cpp")} /^```cpp/ {on = ++n}' $ROOT/docs/library.md && )"
      "cmake --install '" SGFKIT_BUILD
      "' --prefix $PWD/usr && cmake -S user -B built -DCMAKE_PREFIX_PATH=$PWD/usr "
      "-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON -DCMAKE_DISABLE_FIND_PACKAGE_LibArchive=ON " SGFKIT_USER_OPTIONS
      " && cmake --build built");
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  const std::string promised = run("sed -n 's|^// Prints: ||p' $ROOT/docs/library.md").out;
  EXPECT_EQ(std::ranges::count(promised, '\n'), 2);
  EXPECT_EQ(run("built/program1; built/program2").out, promised);
  EXPECT_THAT(run("ldd built/program1").out,
              ::testing::AllOf(HasSubstr("libutf8proc"), Not(::testing::ContainsRegex("tbb|archive|isal"))));
}

TEST_F(Release, HasACommandReferenceThatIsUpToDate) {
  EXPECT_EQ(read_file(SGFKIT_ROOT "/docs/commands.md"), read_file(SGFKIT_BUILD "/manual/commands.md"));
}

TEST_F(Release, NamesEveryCommandInItsReadme) {
  const Outcome outcome =
      run(R"(sed -nE 's/^## ([a-z]+)$/`\1`/p' $ROOT/docs/commands.md | while read -r name; do
      grep -q "^|.*$name.*|.*|$" $ROOT/README.md && echo found || echo "$name"; done | sort -u)");
  EXPECT_EQ(outcome.out, "found\n");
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
