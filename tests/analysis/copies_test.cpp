#include <gmock/gmock.h>

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/document/coordinates.h"
#include "tests/support/records.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;

// Stones that never touch.
PackedFingerprint game(const std::string& header, int moves, bool is_mirrored = false, int stride = 7,
                       const std::string& players = "PB[a]PW[b]") {
  std::string text = "(;" + players + header;
  for (int move = 0; move < moves; ++move) {
    const int place = (3 + move * stride) % 100;
    const int x = place % 10 * 2;
    text += to_sgf(go::Move{move % 2 == 0 ? go::Color::Black : go::Color::White,
                            {is_mirrored ? 18 - x : x, place / 10 * 2}});
  }
  return {testing::Records(text + ')')[0], {}};
}

TEST(CopyFinder, GroupsCopiesUnderTheMostCompleteAndNamesTheirConflicts) {
  CopyFinder finder;
  for (const PackedFingerprint& each :
       {game("", 70), game("KM[6.5]RE[B+R]", 90), game("", 90, false, 13), game("KM[5.5]", 90, true)})
    finder.add(each);
  std::vector<CopyGroup> groups;
  finder.for_each_group([&](const CopyGroup& group) { groups.push_back(group); });
  ASSERT_EQ(groups.size(), 1);
  EXPECT_THAT(groups[0].numbers, ElementsAre(1, 0, 3));
  EXPECT_THAT(groups[0].relations, ElementsAre(Relation::Keep, Relation::Cut, Relation::Turned));
  EXPECT_THAT(groups[0].conflicts, ElementsAre(kKomi));
}

TEST(CopyFinder, ARecordWithoutPlayersDoesNotMakeOneGameOfTwo) {
  CopyFinder finder;
  finder.add(game("", 90, false, 7, ""));
  for (const char* players : {"PB[a]PW[b]RE[B+R]", "PB[c]PW[d]RE[W+R]", "PB[a]PW[b]RE[B+R]"})
    finder.add(game("", 70, false, 7, players));
  EXPECT_THAT(finder.find_surplus(), ElementsAre(false, false, false, true));
}

TEST(CopyFinder, KeepsOneOfEachGame) {
  CopyFinder finder;
  for (const int stride : {7, 13, 7}) finder.add(game("", 90, false, stride));
  EXPECT_THAT(finder.find_surplus(), ElementsAre(false, false, true));
}

}  // namespace
}  // namespace sgfkit::sgf
