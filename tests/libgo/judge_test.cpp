#include <gmock/gmock.h>

#include "libgo/judge/judge.h"

#include <fstream>

#include "libgo/judge/regions.h"
#include "libgo/weights.h"
#include "tests/support/files.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

// training/train.py writes the file, together with the weights.
TEST(Judge, WasTrainedOnTheEvidenceThatItGetsAndComputesWhatTheTrainingCodeDoes) {
  const Records records(read_file(SGFKIT_ROOT "/tests/libgo/endings.sgf"));
  const go::Net net(go::net_weights());
  std::ifstream expected(SGFKIT_ROOT "/tests/libgo/judge_outputs.txt");
  ASSERT_GT(records.size(), 0);
  for (std::size_t index = 0; index < records.size(); ++index) {
    go::FinalPosition position(records[index].game, records[index].to_move, records[index].terms(), net);
    const go::Evidence evidence = gather_judge_input(position).evidence;
    std::uint64_t trained_on = 0;
    ASSERT_TRUE(expected >> trained_on);
    ASSERT_EQ(fingerprint(evidence), trained_on) << "The evidence has changed. Train the judges again.";
    const go::MarginOdds odds = judge_for(position).weigh(evidence);
    for (int lead = -2; lead <= 2; ++lead) {
      double probability = 0;
      ASSERT_TRUE(expected >> probability);
      EXPECT_NEAR(odds.of_lead(lead), probability, 1e-4) << "game " << index + 1 << ", lead " << lead;
    }
  }
}

TEST(Judge, RefusesWeightsOfAnotherShape) {
  EXPECT_THROW(go::Judge{go::net_weights()}, std::invalid_argument);
}

TEST(Corrections, TakesAtMostOneOptionOfASpot) {
  const std::array<go::DoubtfulRegion, 2> regions{};
  const std::array<go::RegionOption, 3> options{{{.change = 1}, {.change = 1}, {.change = 1}}};
  const std::vector<go::Correction> all{{regions.data(), options.data(), 0.9F},
                                        {regions.data(), &options[1], 0.8F},
                                        {&regions[1], &options[2], 0.1F}};
  const std::vector<go::Correction> two = likeliest_with_sum(all, 2).value();
  ASSERT_EQ(two.size(), 2);
  EXPECT_EQ(two[0].option, options.data());
  EXPECT_EQ(two[1].option, &options[2]);
  EXPECT_FALSE(likeliest_with_sum(all, 3));
  EXPECT_TRUE(likeliest_with_sum(all, 0).value().empty());
}

}  // namespace
}  // namespace sgfkit::testing
