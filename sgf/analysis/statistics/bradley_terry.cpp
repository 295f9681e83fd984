#include "sgf/analysis/statistics/bradley_terry.h"

#include <Eigen/IterativeLinearSolvers>
#include <cmath>

#include "libgo/random.h"

namespace sgfkit::sgf {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::SparseMatrix<double>;

constexpr double kPrior = 1.0 / 16;  // the precision of a deviation of 4, about 700 Elo
constexpr std::size_t kMostSolvedExactly = 300;
constexpr int kSamples = 100;

int index(std::size_t player) { return static_cast<int>(player); }

double win_chance(const Vector& strengths, const Meeting& meeting) {
  return 1 / (1 + std::exp(strengths[index(meeting.other)] - strengths[index(meeting.one)]));
}

double weight(const Vector& strengths, const Meeting& meeting) {
  const double chance = win_chance(strengths, meeting);
  return meeting.games * chance * (1 - chance);
}

/// The curvature of the log posterior at some strengths: a sparse matrix, whose inverse is their covariance.
class Curvature {
 public:
  Curvature(const Vector& strengths, const std::vector<Meeting>& meetings, double tolerance)
      : diagonal_(Vector::Constant(strengths.size(), kPrior)), matrix_(strengths.size(), strengths.size()) {
    std::vector<Eigen::Triplet<double>> entries;
    for (const Meeting& meeting : meetings) {
      const double each = weight(strengths, meeting);
      entries.emplace_back(index(std::max(meeting.one, meeting.other)),
                           index(std::min(meeting.one, meeting.other)), -each);
      diagonal_[index(meeting.one)] += each;
      diagonal_[index(meeting.other)] += each;
    }
    for (int player = 0; player < diagonal_.size(); ++player)
      entries.emplace_back(player, player, diagonal_[player]);
    // Scaled to a diagonal of ones, so that the tolerance means the same for few games as for many.
    scale_ = diagonal_.cwiseSqrt().cwiseInverse();
    for (Eigen::Triplet<double>& entry : entries)
      entry = {entry.row(), entry.col(), entry.value() * scale_[entry.row()] * scale_[entry.col()]};
    matrix_.setFromTriplets(entries.begin(), entries.end());
    solver_.setTolerance(tolerance).setMaxIterations(2 * diagonal_.size() + 10).compute(matrix_);
  }

  Vector solve(const Vector& product) const {
    return scale_.cwiseProduct(Vector(solver_.solve(Vector(scale_.cwiseProduct(product)))));
  }
  const Vector& diagonal() const { return diagonal_; }

 private:
  Vector diagonal_;
  Vector scale_;
  Matrix matrix_;
  Eigen::ConjugateGradient<Matrix, Eigen::Lower, Eigen::IdentityPreconditioner> solver_;
};

// Newton's method, with steps kept short where one-sided results make the curvature small.
Vector find_mode(int players, const std::vector<Meeting>& meetings) {
  Vector strengths = Vector::Zero(players);
  double longest = 1;
  for (int round = 0; round < 200 && longest > 1e-6; ++round) {
    Vector slope = -kPrior * strengths;
    for (const Meeting& meeting : meetings) {
      const double surprise = meeting.wins - meeting.games * win_chance(strengths, meeting);
      slope[index(meeting.one)] += surprise;
      slope[index(meeting.other)] -= surprise;
    }
    const Vector step = Curvature(strengths, meetings, 1e-4).solve(slope);
    longest = step.cwiseAbs().maxCoeff();
    strengths += step / std::max(longest, 1.0);
  }
  return strengths;
}

Vector exact_variances(const Vector& mode, const std::vector<Meeting>& meetings, const Vector& reference) {
  const Curvature curvature(mode, meetings, 1e-6);
  Vector variances(mode.size());
  for (int player = 0; player < mode.size(); ++player) {
    Vector contrast = reference;
    contrast[player] -= 1;
    variances[player] = contrast.dot(curvature.solve(contrast));
  }
  return variances;
}

// Draws strengths with the posterior's covariance. A player's own noise, given everyone else, is known
// exactly, so only the much smaller rest is sampled.
Vector sampled_variances(const Vector& mode, const std::vector<Meeting>& meetings, const Vector& reference) {
  const Curvature curvature(mode, meetings, 1e-3);
  Vector variances = curvature.diagonal().cwiseInverse();
  go::Random random(1);
  const auto noise = [&](double variance) { return std::sqrt(variance) * (random.below(2) == 0 ? 1 : -1); };
  for (int sample = 0; sample < kSamples; ++sample) {
    Vector pushes(mode.size());
    for (double& push : pushes) push = noise(kPrior);
    for (const Meeting& meeting : meetings) {
      const double push = noise(weight(mode, meeting));
      pushes[index(meeting.one)] += push;
      pushes[index(meeting.other)] -= push;
    }
    // A shift of everyone changes no difference, and would only slow the solver.
    pushes.array() -= pushes.mean();
    const Vector drawn = curvature.solve(pushes);
    variances.array() +=
        (drawn.array() - drawn.dot(reference) - pushes.array() / curvature.diagonal().array()).square() /
        kSamples;
  }
  return variances;
}

}  // namespace

std::vector<Strength> fit_strengths(std::size_t players, const std::vector<Meeting>& meetings,
                                    std::optional<std::size_t> anchor) {
  const Vector mode = find_mode(index(players), meetings);
  Vector reference = Vector::Constant(mode.size(), anchor ? 0 : 1 / static_cast<double>(players));
  if (anchor) reference[index(*anchor)] = 1;
  const Vector variances =
      (players <= kMostSolvedExactly ? exact_variances : sampled_variances)(mode, meetings, reference);
  const double origin = mode.dot(reference);
  std::vector<Strength> strengths;
  for (std::size_t player = 0; player < players; ++player)
    strengths.push_back(
        {mode[index(player)] - origin, player == anchor ? 0 : std::sqrt(variances[index(player)])});
  return strengths;
}

}  // namespace sgfkit::sgf
