// What every system must do alike. These tests also run on Windows, so they use no shell of Unix.
#include <gmock/gmock.h>

#include <cerrno>
#include <filesystem>

#include "sgf/platform/child_process.h"
#include "sgf/platform/files.h"
#include "sgf/platform/paths.h"
#include "sgf/platform/program.h"

namespace sgfkit::testing {
namespace {

using ::testing::ElementsAre;

#ifdef _WIN32
constexpr bool kIsWindows = true;
#else
constexpr bool kIsWindows = false;
#endif

class PlatformFiles : public ::testing::Test {
 protected:
  PlatformFiles() { EXPECT_TRUE(platform::make_folders(root_)); }
  ~PlatformFiles() override {
    for (const std::string& file : made_) platform::remove_file(file);
    std::error_code left_behind;
    std::filesystem::remove_all(root_, left_behind);
  }

  std::string path(std::string_view name) const { return platform::join(root_, name); }

  std::string write(std::string_view name, std::string_view bytes) {
    const std::string whole = made_.emplace_back(path(name));
    EXPECT_TRUE(platform::make_folders(platform::parent_of(whole)));
    EXPECT_TRUE(platform::File::create(whole, "").write_all(bytes)) << whole;
    return whole;
  }

  static std::string read(const platform::File& file) {
    std::string bytes(100, '\0');
    bytes.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(file.read(bytes), 0)));
    return bytes;
  }

 private:
  std::string root_ = platform::join(platform::typed_path(::testing::TempDir()),
                                     "sgfkit-platform-" + std::to_string(platform::process_id()));
  std::vector<std::string> made_;
};

TEST(PlatformPaths, AreTakenApartAsText) {
  EXPECT_EQ(platform::parent_of("a/b/c.sgf"), "a/b");
  EXPECT_EQ(platform::parent_of("c.sgf"), "");
  EXPECT_EQ(platform::parent_of("/"), "/");
  EXPECT_EQ(platform::normal("./a//b/../c/"), "a/c");
  EXPECT_EQ(platform::normal("../a/.."), "..");
  EXPECT_EQ(platform::relative("/a/b/c", "/a/d"), "../b/c");
  EXPECT_EQ(platform::join("a", "/b"), "/b");
}

TEST(PlatformPaths, FollowTheRulesOfWindowsOnlyThere) {
  EXPECT_EQ(platform::root_size("C:/games"), kIsWindows ? 3 : 0);
  EXPECT_EQ(platform::root_size("//server/share/games"), kIsWindows ? 15 : 1);
  EXPECT_EQ(platform::typed_path(R"(a\b.sgf)"), kIsWindows ? "a/b.sgf" : R"(a\b.sgf)");
  EXPECT_EQ(platform::allowed_path("con.sgf/who?./a:b.sgf"),
            kIsWindows ? "_con.sgf/who__/a_b.sgf" : "con.sgf/who?./a:b.sgf");
}

TEST_F(PlatformFiles, KeepAnyBytesUnderALongChineseName) {
  const std::string bytes("a\r\nb\n\x1A\0c", 8);
  const std::string folder = std::string(150, 'a') + '/' + std::string(150, 'b');
  const std::string file = write(folder + "/围棋 é.sgf", bytes);
  EXPECT_EQ(read(platform::File::open(file)), bytes);
  EXPECT_EQ(platform::status_of(file).value().size, bytes.size());
  const auto entries = platform::Folder::open(path(folder)).value().list().value();
  ASSERT_EQ(entries.size(), 1);
  EXPECT_EQ(entries.front().name, "围棋 é.sgf");
}

TEST_F(PlatformFiles, ANameThatIsTakenIsNeverWrittenOver) {
  const std::string first = write("first", "1");
  const std::string second = write("second", "2");
  EXPECT_FALSE(platform::File::create(first, ""));
  EXPECT_EQ(errno, EEXIST);
  EXPECT_FALSE(platform::rename_to_free_name(second, first));
  EXPECT_EQ(errno, EEXIST);
  EXPECT_EQ(read(platform::File::open(first)), "1");
  EXPECT_TRUE(platform::rename_over(second, first));
  EXPECT_EQ(read(platform::File::open(first)), "2");
  EXPECT_FALSE(platform::exists(second));
}

TEST_F(PlatformFiles, SayWhyTheyCannotBeFound) {
  const std::string file = write("file", "");
  EXPECT_FALSE(platform::status_of(path("missing")));
  EXPECT_EQ(errno, ENOENT);
  EXPECT_FALSE(platform::status_of(file + "/below"));
  EXPECT_EQ(errno, ENOTDIR);
  EXPECT_FALSE(platform::make_folders(file + "/below"));
}

TEST_F(PlatformFiles, AreTheSameByAnyPath) {
  const platform::FileStatus first = platform::status_of(write("a/first", "")).value();
  EXPECT_EQ(platform::status_of(path("a/../a/./first")).value().inode, first.inode);
  EXPECT_NE(platform::status_of(write("a/second", "")).value().inode, first.inode);
}

TEST_F(PlatformFiles, AReadAtAPlaceLeavesTheEndWhereItIs) {
  const platform::File file = platform::File::temporary();
  ASSERT_TRUE(file.write_all("abcd"));
  std::string middle(2, '\0');
  EXPECT_EQ(file.read_at(1, middle), 2);
  EXPECT_EQ(middle, "bc");
  ASSERT_TRUE(file.write_all("ef"));
  EXPECT_EQ(file.read_at(4, middle), 2);
  EXPECT_EQ(middle, "ef");
}

TEST_F(PlatformFiles, WildcardsAreExpandedWhereNoShellDoesIt) {
  for (const char* const name : {"r1/b.sgf", "r1/a.SGF", "r1/.c.sgf", "r1/a.txt", "r2/棋.sgf", "r10/d.sgf"})
    write(name, "");
  EXPECT_THAT(platform::expand_wildcards(path("*.gib")), ElementsAre(path("*.gib")));
  const std::vector<std::string> found = platform::expand_wildcards(path("r?/?.sgf"));
  if (kIsWindows) {
    EXPECT_THAT(found, ElementsAre(path("r1/a.SGF"), path("r1/b.sgf"), path("r2/棋.sgf")));
  } else {
    EXPECT_THAT(found, ElementsAre(path("r?/?.sgf")));
  }
}

platform::ChildProcess::Deadline after(int milliseconds) {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
}

TEST(PlatformChild, AnswersAndLogs) {
  using Outcome = platform::ChildProcess::Outcome;
  std::string log;
  platform::ChildProcess child(kIsWindows ? "echo ready>&2& cmd /d /q" : "echo ready >&2; sh",
                               [&](std::string_view bytes) { log += bytes; });
  ASSERT_EQ(child.send("echo move\nexit\n", after(60'000)), Outcome::Done);
  std::string answer;
  while (child.receive(answer, after(60'000)) == Outcome::Done) continue;
  while (child.read_log()) continue;
  EXPECT_THAT(answer, ::testing::HasSubstr("move"));
  EXPECT_THAT(log, ::testing::HasSubstr("ready"));
}

TEST(PlatformChild, OneThatNeverAnswersIsStopped) {
  platform::ChildProcess child(kIsWindows ? "set /p line=" : "read line", [](std::string_view) {});
  std::string answer;
  EXPECT_EQ(child.receive(answer, after(100)), platform::ChildProcess::Outcome::TimedOut);
}

}  // namespace
}  // namespace sgfkit::testing
