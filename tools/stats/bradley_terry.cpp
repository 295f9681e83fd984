#include "tools/stats/bradley_terry.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "libgo/random.h"

namespace sgfkit::tools {
namespace {

using Vector = std::vector<double>;

constexpr double kPrior = 1.0 / 16;  // the precision of a deviation of 4, about 700 Elo
constexpr std::size_t kMostSolvedExactly = 300;
constexpr int kSamples = 100;

double dot(const Vector& one, const Vector& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

double win_chance(const Vector& strengths, const Pairing& pairing) {
  return 1 / (1 + std::exp(strengths[pairing.other] - strengths[pairing.one]));
}

/// The curvature of the log posterior at some strengths: a sparse matrix, whose inverse is their covariance.
struct Curvature {
  Curvature(const Vector& strengths, const std::vector<Pairing>& all)
      : pairings(all), diagonal(strengths.size(), kPrior) {
    for (const Pairing& pairing : pairings) {
      const double chance = win_chance(strengths, pairing);
      weights.push_back(pairing.games * chance * (1 - chance));
      diagonal[pairing.one] += weights.back();
      diagonal[pairing.other] += weights.back();
    }
  }

  Vector times(const Vector& vector) const {
    Vector product(vector.size());
    std::ranges::transform(vector, product.begin(), [](double value) { return kPrior * value; });
    for (std::size_t index = 0; index < pairings.size(); ++index) {
      const double flow = weights[index] * (vector[pairings[index].one] - vector[pairings[index].other]);
      product[pairings[index].one] += flow;
      product[pairings[index].other] -= flow;
    }
    return product;
  }

  /// By conjugate gradients, scaled by the diagonal.
  Vector solve(Vector residual, double tolerance) const {
    const std::size_t size = residual.size();
    Vector solution(size);
    Vector direction(size);
    Vector scaled(size);
    double goal = 0;
    double before = 1;
    for (std::size_t step = 0; step < 2 * size + 10; ++step) {
      std::ranges::transform(residual, diagonal, scaled.begin(), std::divides());
      const double left = dot(residual, scaled);
      if (step == 0) goal = left * tolerance * tolerance;
      if (left <= goal) break;
      for (std::size_t index = 0; index < size; ++index)
        direction[index] = scaled[index] + left / before * direction[index];
      const Vector change = times(direction);
      const double length = left / dot(direction, change);
      for (std::size_t index = 0; index < size; ++index) {
        solution[index] += length * direction[index];
        residual[index] -= length * change[index];
      }
      before = left;
    }
    return solution;
  }

  const std::vector<Pairing>& pairings;
  Vector diagonal;
  Vector weights;
};

// Newton's method, with steps kept short where one-sided results make the curvature small.
Vector find_mode(std::size_t players, const std::vector<Pairing>& pairings) {
  Vector strengths(players);
  double longest = 1;
  for (int round = 0; round < 200 && longest > 1e-6; ++round) {
    Vector slope(players);
    std::ranges::transform(strengths, slope.begin(), [](double value) { return -kPrior * value; });
    for (const Pairing& pairing : pairings) {
      const double surprise = pairing.wins - pairing.games * win_chance(strengths, pairing);
      slope[pairing.one] += surprise;
      slope[pairing.other] -= surprise;
    }
    const Vector step = Curvature(strengths, pairings).solve(slope, 1e-4);
    longest = std::abs(std::ranges::max(step, {}, [](double value) { return std::abs(value); }));
    for (std::size_t player = 0; player < players; ++player)
      strengths[player] += step[player] / std::max(longest, 1.0);
  }
  return strengths;
}

Vector exact_variances(const Curvature& curvature, const Vector& reference) {
  Vector variances;
  for (std::size_t player = 0; player < reference.size(); ++player) {
    Vector contrast = reference;
    contrast[player] -= 1;
    variances.push_back(dot(contrast, curvature.solve(contrast, 1e-6)));
  }
  return variances;
}

// Draws strengths with the posterior's covariance. A player's own noise, given everyone else, is known
// exactly, so only the much smaller rest is sampled.
Vector sampled_variances(const Curvature& curvature, const Vector& reference) {
  Vector variances;
  for (const double precision : curvature.diagonal) variances.push_back(1 / precision);
  go::Random random(1);
  const auto noise = [&](double variance) { return std::sqrt(variance) * (random.below(2) == 0 ? 1 : -1); };
  for (int sample = 0; sample < kSamples; ++sample) {
    Vector pushes(reference.size());
    for (double& push : pushes) push = noise(kPrior);
    for (std::size_t index = 0; index < curvature.pairings.size(); ++index) {
      const double push = noise(curvature.weights[index]);
      pushes[curvature.pairings[index].one] += push;
      pushes[curvature.pairings[index].other] -= push;
    }
    // A shift of everyone changes no difference, and would only slow the solver.
    const double drift =
        std::accumulate(pushes.begin(), pushes.end(), 0.0) / static_cast<double>(pushes.size());
    for (double& push : pushes) push -= drift;
    const Vector drawn = curvature.solve(pushes, 1e-3);
    const double origin = dot(drawn, reference);
    for (std::size_t player = 0; player < drawn.size(); ++player) {
      variances[player] +=
          std::pow(drawn[player] - origin - pushes[player] / curvature.diagonal[player], 2) / kSamples;
    }
  }
  return variances;
}

}  // namespace

std::vector<Strength> fit_strengths(std::size_t players, const std::vector<Pairing>& pairings,
                                    std::optional<std::size_t> anchor) {
  const Vector mode = find_mode(players, pairings);
  Vector reference(players, anchor ? 0 : 1 / static_cast<double>(players));
  if (anchor) reference[*anchor] = 1;
  const Vector variances = (players <= kMostSolvedExactly ? exact_variances : sampled_variances)(
      Curvature(mode, pairings), reference);
  const double origin = dot(mode, reference);
  std::vector<Strength> strengths;
  for (std::size_t player = 0; player < players; ++player) {
    strengths.push_back({mode[player] - origin, player == anchor ? 0 : std::sqrt(variances[player])});
  }
  return strengths;
}

}  // namespace sgfkit::tools
