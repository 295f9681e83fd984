#include "libgo/judge/judge.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "libgo/weights.h"

namespace sgfkit::go {
namespace {

enum LayerIndex : std::uint8_t {
  kPointIn = 0,
  kPointOut = 2,
  kAlternativeIn = 3,
  kTotalIn = 5,
  kCandidateIn = 7,
  kLayerCount = 9
};

// An error is none, a point, two points, or one whose odds fall by one of these ratios with each point.
constexpr std::array kRatios{0.7, 0.9, 0.97, 0.992};
constexpr std::size_t kErrorKinds = 3 + kRatios.size();
constexpr int kFarthest = 400;

// Room for sums that go beyond kMostCorrection on the way, and come back.
constexpr int kReach = 3 * kMostCorrection;
using Sums = std::array<double, 2 * kReach + 1>;

Sums add_up(const std::vector<Evidence::Choice>& choices, const std::vector<float>& odds) {
  Sums sums{};
  sums[kReach] = 1;
  for (std::size_t index = 0; index < choices.size();) {
    const Sums before = sums;
    for (const int region = choices[index].region; index < choices.size() && choices[index].region == region;
         ++index) {
      const int change = choices[index].change;
      for (int to = std::max(change, 0); to <= 2 * kReach + std::min(change, 0); ++to)
        sums[static_cast<std::size_t>(to)] += before[static_cast<std::size_t>(to - change)] * odds[index];
    }
    const double total = std::accumulate(sums.begin(), sums.end(), 0.0);
    for (double& sum : sums) sum /= total;
  }
  return sums;
}

// The probability of an error of each size, in one given direction.
std::array<double, kFarthest + 1> spread(std::span<const float> kinds) {
  std::array<double, kFarthest + 1> errors{kinds[0], kinds[1] / 2, kinds[2] / 2};
  for (std::size_t kind = 0; kind < kRatios.size(); ++kind) {
    double share = kinds[3 + kind] * (1 - kRatios[kind]) / (1 + kRatios[kind]);
    for (std::size_t size = 0; size < errors.size(); ++size, share *= kRatios[kind]) errors[size] += share;
  }
  return errors;
}

}  // namespace

Judge::Judge(std::span<const unsigned char> weights) : layers_(read_layers(weights)) {
  if (layers_.size() != kLayerCount || layers_.back().weights.columns != 1 + kErrorKinds)
    throw std::invalid_argument("the weights are for another judge");
}

JudgeKind kind_of_judge(const FinalPosition& position) {
  if (position.passed ||
      (position.terms.on_korean_server && !position.counts_area() && !position.is_far_from_over))
    return JudgeKind::Server;
  return position.looks_unfinished() ? JudgeKind::Unfinished : JudgeKind::Hand;
}

const Judge& judge_for(const FinalPosition& position) {
  static const std::array kJudges{Judge(server_judge_weights()), Judge(hand_judge_weights()),
                                  Judge(unfinished_judge_weights())};
  return kJudges[static_cast<std::size_t>(kind_of_judge(position))];
}

Matrix Judge::apply_pair(std::size_t first, const Matrix& input) const {
  return layers_[first + 1].apply(relu(layers_[first].apply(input)));
}

std::vector<float> Judge::weigh_choices(const Evidence& evidence) const {
  const Matrix states = relu(apply_pair(kPointIn, evidence.points));
  const Matrix points = layers_[kPointOut].apply(states);

  // Beside each alternative, the sum of the states of the points that lose, and of those that gain.
  const std::size_t facts = evidence.alternatives.columns;
  Matrix wide(evidence.alternatives.rows, facts + 2 * states.columns);
  for (std::size_t row = 0; row < wide.rows; ++row)
    std::ranges::copy(evidence.alternatives.row(row), wide.row(row).begin());
  for (const auto [alternative, point, gains] : evidence.links) {
    const std::span<float> sum =
        wide.row(static_cast<std::size_t>(alternative)).subspan(facts + (gains ? states.columns : 0));
    add_scaled(sum, states.row(static_cast<std::size_t>(point)), 1);
  }
  const Matrix alternatives = apply_pair(kAlternativeIn, wide);

  std::vector<float> odds;
  odds.reserve(evidence.choices.size());
  for (const Evidence::Choice& choice : evidence.choices)
    odds.push_back(exponential(
        std::min((choice.is_alternative ? alternatives : points).values[static_cast<std::size_t>(choice.row)],
                 20.0F)));
  return odds;
}

MarginOdds Judge::weigh(const Evidence& evidence, std::span<const float> factors) const {
  MarginOdds odds;
  odds.choices = weigh_choices(evidence);
  for (std::size_t index = 0; index < factors.size(); ++index) odds.choices[index] *= factors[index];
  odds.sums[kMostCorrection] = 1;
  if (evidence.totals.rows > 0) {
    const Sums sums = add_up(evidence.choices, odds.choices);
    std::vector<float> totals = apply_pair(kTotalIn, evidence.totals).values;
    softmax(totals);
    for (std::size_t index = 0; index < totals.size(); ++index)
      odds.sums[index] = totals[index] * static_cast<float>(sums[index + kReach - kMostCorrection]);
    const float all = std::accumulate(odds.sums.begin(), odds.sums.end(), 0.0F);
    for (float& sum : odds.sums) sum /= all;
  }

  Matrix outputs = apply_pair(kCandidateIn, evidence.candidates);
  for (std::size_t row = 0; row < outputs.rows; ++row) odds.candidates.push_back(outputs.row(row)[0]);
  softmax(odds.candidates);
  const int lowest = std::ranges::min(evidence.leads) - kMostCorrection - kFarthest;
  odds.lowest_lead = lowest;
  const int count = std::ranges::max(evidence.leads) + kMostCorrection + kFarthest - lowest + 1;
  odds.leads.resize(static_cast<std::size_t>(count));
  for (std::size_t row = 0; row < outputs.rows; ++row) {
    softmax(outputs.row(row).subspan(1));
    const auto errors = spread(outputs.row(row).subspan(1));
    const auto add = [&](int lead, double share) {
      for (int error = -kFarthest; error <= kFarthest; ++error)
        odds.leads[static_cast<std::size_t>(lead + error - lowest)] +=
            share * errors[static_cast<std::size_t>(std::abs(error))];
    };
    if (row > 0) add(evidence.leads[row], odds.candidates[row]);
    for (int change = -kMostCorrection; row == 0 && change <= kMostCorrection; ++change)
      add(change, odds.candidates[0] * odds.of_sum(change));
  }
  return odds;
}

}  // namespace sgfkit::go
