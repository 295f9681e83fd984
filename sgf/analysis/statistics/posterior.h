// The numerical side of ratings. Strengths are logarithms of odds.
//
// Black wins with the logistic function of Black's strength, less White's, plus the worth of Black's
// advantage. A player has one strength, or one for each period, which then follow a random walk (Coulom
// 2008).
//
// Handicaps go to the weaker. So a player's first strength is expected lower by some multiple, which is
// fitted too, of the mean advantage that they were given. Without that, fair handicaps among strangers would
// seem worthless.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "sgf/analysis/statistics/advantage.h"

namespace sgfkit::sgf {

inline constexpr double kEloPerUnit = 173.71779276;  // 400 / ln 10
inline constexpr double kDeviationsIn95 = 1.959964;

/// Games between two strengths, by their numbers.
struct Meeting {
  int black = 0;
  int white = 0;
  float games = 0;
  float wins = 0;  ///< Black's.
  Advantage advantage{};
};

/// What is fitted beside the strengths, for each of Advantage::kBoards.
enum Worth : std::uint8_t { kStone, kPoint, kUnstatedKomi, kWorths };

struct Prior {
  double spread = 0;  ///< The standard deviation of a player's first strength.
  double drift = 0;   ///< That of its change in a year.
  bool fits_spread = false;
  bool fits_drift = false;
};

class Posterior {
 public:
  /// The strengths, the worths, and last that multiple.
  using Vector = Eigen::VectorXd;

  /// `gaps` has, for each strength, the years since the one before it, or 0 if it is a player's first. It and
  /// `meetings` must outlive this object.
  Posterior(std::span<const float> gaps, std::span<const Meeting> meetings, Prior prior);

  /// Goes to the likeliest values by Newton's method, until no step is longer than `precision`.
  void find_mode(double precision);

  /// Goes to values that are known to be the likeliest.
  void set_mode(Vector values);

  const Vector& values() const { return values_; }
  const Prior& prior() const { return prior_; }
  Eigen::Index place_of(std::size_t board, Worth worth) const {
    return std::ssize(gaps_) + static_cast<Eigen::Index>(board * kWorths + worth);
  }

  /// The product of the covariance and a vector.
  Vector solve(Vector product, double tolerance) const;

  /// The variance of each value, if those of all other players were known.
  Vector own_variances() const;

  /// The variance of each strength less a weighted sum of the values. For players with one strength each;
  /// beyond 300 of them it is sampled.
  Vector variances_against(const Vector& reference) const;

 private:
  double lead_in(const Vector& values, const Meeting& meeting) const;
  void push(double force, const Meeting& meeting, Vector& values) const;
  void add_prior_product(const Vector& values, Vector& product) const;
  double prior_precision(Eigen::Index place) const;
  double log_density(const Vector& values) const;
  void take_step(Vector step);
  Vector update_curvature();
  void solve_each_player(Vector& values) const;
  bool update_prior();
  Vector sampled_variances(const Vector& reference) const;

  std::span<const float> gaps_;
  std::span<const Meeting> meetings_;
  Prior first_prior_;
  Prior prior_;
  Vector values_;
  std::vector<float> given_;    // at each player's first strength, the mean advantage by the guesses; else 0
  std::vector<float> weights_;  // the curvature that each meeting adds
  Vector links_;                // the precision of each change from the strength before; 0 for other values
  Vector inverse_pivots_;       // of each player's own, tridiagonal part of the curvature
};

}  // namespace sgfkit::sgf
