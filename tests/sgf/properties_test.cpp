#include "libgo/random.h"
#include "tests/support/invariants.h"
#include "tests/support/sandbox.h"

namespace sgfkit::testing {
namespace {

std::vector<std::string> seeds() {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(SGFKIT_ROOT "/tests/cases")) {
    if (entry.file_size() < 2000) files.push_back(read_file(entry.path()));
  }
  std::ranges::sort(files);
  return files;
}

TEST(Properties, HoldForAFileCutAtAnyByte) {
  for (const std::string& file : seeds()) {
    for (std::size_t size = 0; size <= file.size(); ++size) {
      ASSERT_EQ(check_invariants(file.substr(0, size)), "") << file.substr(0, size);
    }
  }
}

TEST(Properties, HoldForWhatFuzzingFound) {
  for (const char* file :
       {"(;GM[1]q50qB[hl];W[im", "(;SZ[-19])", "(;HA[2]W[jj])", "(;GM[1];1Wx [3k]) A[[2]"}) {
    EXPECT_EQ(check_invariants(file), "") << file;
  }
}

TEST(Properties, HoldForDamagedFiles) {
  go::Random random(5);
  const std::vector<std::string> files = seeds();
  for (int trial = 0; trial < 8000; ++trial) {
    std::string file = files[random.below(files.size())];
    for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
      const std::string_view sign =
          std::string_view("();[]\\ BWa\n\xE9").substr(random.below(12), random.below(2));
      file.replace(random.below(file.size() + 1), random.below(3), sign);
    }
    ASSERT_EQ(check_invariants(file), "") << file;
  }
}

}  // namespace
}  // namespace sgfkit::testing
