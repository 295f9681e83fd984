#include <gmock/gmock.h>

#include "libgo/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/invariants.h"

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
  for (const char* file : {"(;GM[1]q50qB[hl];W[im", "(;SZ[-19])", "(;HA[2]W[jj])", "(;GM[1];1Wx [3k]) A[[2]",
                           "(;KM[375]AP[GNU Go:3.8])AP[foxwq]"}) {
    EXPECT_EQ(check_invariants(file), "") << file;
  }
}

std::string damaged(std::string file, go::Random& random) {
  constexpr std::string_view kSigns = "();[]\\ BWa\n\xE9?:,\"|-";
  for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
    const std::string_view sign = kSigns.substr(random.below(kSigns.size()), random.below(2));
    file.replace(random.below(file.size() + 1), random.below(3), sign);
  }
  return file;
}

TEST(Properties, HoldForDamagedFiles) {
  go::Random random(5);
  const std::vector<std::string> files = seeds();
  for (int trial = 0; trial < 8000; ++trial) {
    const std::string file = damaged(files[random.below(files.size())], random);
    ASSERT_EQ(check_invariants(file), "") << file;
  }
}

TEST(Properties, HoldWhereARepairTakesAwayAnUnreadableHandicap) {
  EXPECT_EQ(check_invariants("(;KM[0]HA[?x]RU[Japanese]AP[foxwq];B[pd];W[dp])"), "");
}

TEST(Properties, HoldInEveryReader) {
  go::Random random(6);
  std::vector<std::string> files = seeds();
  files.insert(files.end(), 30, read_file(SGFKIT_ROOT "/samples/tournament/players.csv"));
  files.insert(files.end(), 30, "$$Wcm11 13 at 11\n$$ +-----\n$$ | . X 1\n$$ | O a 2\n");
  files.insert(files.end(), 30, "+-----\n| . X o\n| O * x\n");
  files.insert(files.end(), 30, read_file(SGFKIT_ROOT "/samples/tournament/cup.xml"));
  files.insert(files.end(), 30, "1 A a 1d SE Lund 31 57 2+/w 0-\n2 B b 1k SE Lund 29 61 1-/b 0=\n");
  for (const FuzzTarget& target : reader_targets()) {
    for (int trial = 0; trial < 600; ++trial) {
      const std::string file = damaged(files[random.below(files.size())], random);
      ASSERT_EQ(target.run(file), "") << target.name << ": " << file;
    }
  }
}

TEST(Properties, HoldInEveryAnalysis) {
  go::Random random(7);
  for (const FuzzTarget& target : analysis_targets()) {
    for (int trial = 0; trial < 200; ++trial) {
      std::string bytes(random.below(400), ' ');
      for (char& byte : bytes) byte = static_cast<char>(random.below(256));
      ASSERT_EQ(target.run(bytes), "") << target.name << ", trial " << trial;
    }
  }
}

}  // namespace
}  // namespace sgfkit::testing
