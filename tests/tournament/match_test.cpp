#include <gmock/gmock.h>
#include <cmath>
#include "libgo/random.h"
#include "sgf/tournament/elo.h"

namespace sgfkit::sgf {
namespace {

TEST(Elo, IntervalsCoverTheTruthWithAndWithoutDraws) {
  go::Random random(3);
  for (const std::size_t draws : {0U, 60U}) {
    int covered = 0;
    for (int match = 0; match < 1000; ++match) {
      Outcomes outcomes;  // the first player scores 60%
      for (int game = 0; game < 100; ++game) {
        const std::size_t roll = random.below(100);
        ++(roll < draws ? outcomes.draws : roll < 60 + draws / 2 ? outcomes.wins : outcomes.losses);
      }
      const EloDifference elo(outcomes);
      covered += elo.low <= 400 * std::log10(1.5) && 400 * std::log10(1.5) <= elo.high ? 1 : 0;
    }
    EXPECT_NEAR(covered, 950, 20) << draws;
  }
}

TEST(Elo, OfAWhitewashHasOnlyALowerBound) {
  const EloDifference elo({.wins = 10});
  EXPECT_TRUE(std::isinf(elo.value) && std::isinf(elo.high));
  EXPECT_NEAR(elo.low, 166, 1);
  EXPECT_NEAR(likelihood_of_superiority({.wins = 18, .losses = 6, .draws = 15}), 0.9928, 0.0001);
}

TEST(SequentialTest, IsWaldsWithoutDrawsAndNearTheNormalApproximationWithThem) {
  const SequentialTest test{0, 35};
  const double score = 1 / (1 + std::pow(10, -35.0 / 400));
  EXPECT_NEAR(test.log_likelihood_ratio({.wins = 240, .losses = 160}),
              240 * std::log(2 * score) + 160 * std::log(2 - 2 * score), 1e-9);
  const double variance = 0.3 * 0.45 * 0.45 + 0.5 * 0.05 * 0.05 + 0.2 * 0.55 * 0.55;
  EXPECT_NEAR(test.log_likelihood_ratio({.wins = 300, .losses = 200, .draws = 500}),
              1000 * (score - 0.5) * (0.6 - score) / (2 * variance), 0.2);
  EXPECT_EQ(test.verdict({.wins = 240, .losses = 160}), SequentialTest::Verdict::Better);
  EXPECT_EQ(test.verdict({.wins = 21, .losses = 19}), SequentialTest::Verdict::Undecided);
  EXPECT_EQ(test.verdict({.wins = 170, .losses = 230}), SequentialTest::Verdict::NotBetter);
}

}  // namespace
}  // namespace sgfkit::sgf
