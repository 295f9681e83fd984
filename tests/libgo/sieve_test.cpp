#include "libgo/sieve.h"

#include <gtest/gtest.h>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

TEST(Sieve, IntersectsAlikeOnEveryProcessor) {
  Random random(3);
  std::string footprints(1000, '\0');
  for (char& byte : footprints) byte = static_cast<char>(random.next() | random.next());
  for (std::size_t count = 0; count < 40; ++count) {
    std::vector<std::uint32_t> offsets(count);
    GameSet all;
    all.bytes.fill(0xFF);
    GameSet expected = all;
    for (std::uint32_t& offset : offsets) {
      offset = static_cast<std::uint32_t>(random.below(footprints.size() - sizeof(GameSet)));
      for (std::size_t index = 0; index < sizeof(GameSet); ++index)
        expected.bytes[index] &= static_cast<std::uint8_t>(footprints[offset + index]);
    }
    for (const Intersect intersect : intersectors()) {
      GameSet left = all;
      EXPECT_EQ(intersect(footprints.data(), offsets, left), expected != GameSet());
      EXPECT_TRUE(left == expected);
    }
  }
}

}  // namespace
}  // namespace sgfkit::go
