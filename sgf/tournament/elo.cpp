#include "sgf/tournament/elo.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sgfkit::sgf {
namespace {

constexpr double kNormalQuantile = 1.959964;

double elo_at(double score) { return 400 * std::log10(score / (1 - score)); }
double score_at(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

struct Frequencies {
  explicit Frequencies(const Outcomes& outcomes)
      : wins(static_cast<double>(outcomes.wins)),
        draws(static_cast<double>(outcomes.draws)),
        losses(static_cast<double>(outcomes.losses)) {}

  double games() const { return wins + draws + losses; }
  double score() const { return (wins + draws / 2) / games(); }

  // The greatest log likelihood for an expected score. With half the draws' share h, wins have score - h and
  // losses 1 - score - h; the best h is the lesser root of a quadratic.
  double log_likelihood(double expected) const {
    const double other = 1 - expected;
    const double middle = wins * other + losses * expected + draws;
    const double half =
        (middle - std::sqrt(std::max(middle * middle - 4 * games() * draws * expected * other, 0.0))) /
        (2 * games());
    const auto term = [](double count, double probability) {
      return count > 0 ? count * std::log(probability) : 0;
    };
    return term(wins, expected - half) + term(draws, 2 * half) + term(losses, other - half);
  }

  double wins;
  double draws;
  double losses;
};

}  // namespace

// Wilson's interval, for as many games without draws as would scatter as little.
EloDifference::EloDifference(const Outcomes& outcomes) {
  const Frequencies counts(outcomes);
  const double score = counts.score();
  Frequencies padded = counts;  // so that a few draws do not look like certainty
  padded.wins += 1;
  padded.losses += 1;
  const double spread = padded.score() * (1 - padded.score());
  const double games = counts.games() * spread / (spread - padded.draws / padded.games() / 4);
  const double pull = kNormalQuantile * kNormalQuantile / games;
  const double reach = std::sqrt(pull * score * (1 - score) + pull * pull / 4);
  value = elo_at(score);
  low = score == 0 ? value : elo_at((score + pull / 2 - reach) / (1 + pull));
  high = score == 1 ? value : elo_at((score + pull / 2 + reach) / (1 + pull));
}

double likelihood_of_superiority(const Outcomes& outcomes) {
  const Frequencies counts(outcomes);
  if (counts.games() == 0) return NAN;
  return std::erfc((counts.losses - counts.wins) / std::sqrt(std::max(counts.wins + counts.losses, 1.0)) /
                   std::numbers::sqrt2) /
         2;
}

double SequentialTest::log_likelihood_ratio(const Outcomes& outcomes) const {
  const Frequencies counts(outcomes);
  return counts.games() == 0 ? 0
                             : counts.log_likelihood(score_at(elo1)) - counts.log_likelihood(score_at(elo0));
}

double SequentialTest::lower_bound() const { return std::log(beta / (1 - alpha)); }
double SequentialTest::upper_bound() const { return std::log((1 - beta) / alpha); }

SequentialTest::Verdict SequentialTest::verdict(const Outcomes& outcomes) const {
  const double ratio = log_likelihood_ratio(outcomes);
  return ratio >= upper_bound()   ? Verdict::Better
         : ratio <= lower_bound() ? Verdict::NotBetter
                                  : Verdict::Undecided;
}

}  // namespace sgfkit::sgf
