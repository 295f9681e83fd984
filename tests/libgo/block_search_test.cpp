#include "libgo/block_search.h"

#include <gtest/gtest.h>

#include "libgo/random.h"

namespace sgfkit::go {
namespace {

TEST(BlockSearch, IntersectsAlikeOnEveryProcessor) {
  Random random(3);
  std::string games_by_point(1000, '\0');
  for (char& byte : games_by_point) byte = static_cast<char>(random.next() | random.next());
  for (std::size_t count = 0; count < 40; ++count) {
    std::vector<std::uint32_t> offsets(count);
    GameSet all;
    all.bytes.fill(0xFF);
    GameSet expected = all;
    for (std::uint32_t& offset : offsets) {
      offset = static_cast<std::uint32_t>(random.below(games_by_point.size() - sizeof(GameSet)));
      for (std::size_t index = 0; index < sizeof(GameSet); ++index)
        expected.bytes[index] &= static_cast<std::uint8_t>(games_by_point[offset + index]);
    }
    for (const Intersect intersect : intersectors()) {
      GameSet left = all;
      EXPECT_EQ(intersect(games_by_point.data(), offsets, left), expected != GameSet());
      EXPECT_TRUE(left == expected);
    }
  }
}

}  // namespace
}  // namespace sgfkit::go
