#include "sgf/analysis/statistics/posterior.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "libgo/random.h"

namespace sgfkit::sgf {
namespace {

using Vector = Posterior::Vector;
using Index = Eigen::Index;

constexpr Index kAllWorths = Advantage::kBoards.size() * kWorths;

struct Guess {
  double mean;
  double deviation;
};

// Before any game: on 19x19 a stone is worth about 100 Elo and 14 points, and more on a smaller board.
// The multiple is a half where two players meet only each other.
Guess guess_worth(Index number) {
  if (number == kAllWorths) return {0.5, 0.5};
  const double lines = Advantage::kBoards.at(static_cast<std::size_t>(number / kWorths));
  const double stone = 100 * (19 * 19) / (lines * lines) / kEloPerUnit;
  const std::array<Guess, kWorths> guesses{{{stone, stone / 2}, {stone / 14, stone / 28}, {0, stone / 4}}};
  return guesses.at(static_cast<std::size_t>(number % kWorths));
}

// Which worth a meeting's komi has, and how many times.
std::pair<Worth, double> komi_term(Advantage advantage) {
  if (advantage.komi == Advantage::kUnknownKomi) return {kUnstatedKomi, 1};
  return {kPoint, (Advantage::kEvenKomi - advantage.komi) / 2.0};
}

/// MacKay's estimate of a prior's deviation, from values and how far the data has settled each.
class DeviationEstimate {
 public:
  void add(double value, double variance, double precision) {
    squares_ += value * value * precision;
    settled_ += 1 - variance * precision;
  }

  /// `first` was the guess before any data, and counts as ten values.
  double next(double present, double first) const {
    return std::sqrt((squares_ * present * present + 10 * first * first) / (settled_ + 10));
  }

 private:
  double squares_ = 0;
  double settled_ = 0;
};

}  // namespace

Posterior::Posterior(std::span<const float> gaps, std::span<const Meeting> meetings, Prior prior)
    : gaps_(gaps),
      meetings_(meetings),
      first_prior_(prior),
      prior_(prior),
      values_(Vector::Zero(std::ssize(gaps) + kAllWorths + 1)),
      given_(gaps.size()),
      weights_(meetings.size()),
      links_(Vector::Zero(values_.size() + 1)) {
  for (Index worth = 0; worth <= kAllWorths; ++worth)
    values_[std::ssize(gaps) + worth] = guess_worth(worth).mean;
  std::vector<float> games(gaps.size());
  for (const Meeting& meeting : meetings) {
    const float given = meeting.games * static_cast<float>(lead_in(values_, meeting));
    for (const auto& [place, sign] : {std::pair{meeting.black, 1.0F}, {meeting.white, -1.0F}}) {
      games.begin()[place] += meeting.games;
      given_.begin()[place] += sign * given;
    }
  }
  for (std::size_t place = gaps.size(); place-- > 0;) {
    if (gaps[place] > 0) {
      games[place - 1] += games[place];
      given_[place - 1] += std::exchange(given_[place], 0);
    } else if (games[place] > 0) {
      given_[place] /= games[place];
    }
  }
}

double Posterior::lead_in(const Vector& values, const Meeting& meeting) const {
  const Advantage advantage = meeting.advantage;
  const auto [worth, times] = komi_term(advantage);
  return values[meeting.black] - values[meeting.white] +
         advantage.extra_stones * values[place_of(advantage.board, kStone)] +
         times * values[place_of(advantage.board, worth)];
}

void Posterior::push(double force, const Meeting& meeting, Vector& values) const {
  const Advantage advantage = meeting.advantage;
  const auto [worth, times] = komi_term(advantage);
  values[meeting.black] += force;
  values[meeting.white] -= force;
  values[place_of(advantage.board, kStone)] += force * advantage.extra_stones;
  values[place_of(advantage.board, worth)] += force * times;
}

// Apart from the links.
double Posterior::prior_precision(Index place) const {
  const double deviation =
      place < std::ssize(gaps_) ? prior_.spread : guess_worth(place - std::ssize(gaps_)).deviation;
  return 1 / (deviation * deviation);
}

void Posterior::add_prior_product(const Vector& values, Vector& product) const {
  const Index multiple = values.size() - 1;
  for (Index place = 0; const float given : given_) {
    if (links_[place] == 0) {
      const double pull = prior_precision(place) * (values[place] + given * values[multiple]);
      product[place] += pull;
      product[multiple] += pull * given;
    } else {
      const double pull = links_[place] * (values[place] - values[place - 1]);
      product[place] += pull;
      product[place - 1] -= pull;
    }
    ++place;
  }
  for (Index place = std::ssize(gaps_); place <= multiple; ++place)
    product[place] += prior_precision(place) * values[place];
}

// Apart from a constant.
double Posterior::log_density(const Vector& values) const {
  Vector product = Vector::Zero(values.size());
  add_prior_product(values, product);
  double density = -values.dot(product) / 2;
  for (Index place = std::ssize(gaps_); place < values.size(); ++place)
    density += prior_precision(place) * guess_worth(place - std::ssize(gaps_)).mean * values[place];
  for (const Meeting& meeting : meetings_) {
    const double lead = lead_in(values, meeting);
    density +=
        meeting.wins * lead - meeting.games * (std::max(lead, 0.0) + std::log1p(std::exp(-std::abs(lead))));
  }
  return density;
}

// Where the odds are long, the curvature is small, and a whole step may go too far.
void Posterior::take_step(Vector step) {
  constexpr double kSafeStep = 0.01;
  if (step.cwiseAbs().maxCoeff() > kSafeStep) {
    const double before = log_density(values_);
    while (step.cwiseAbs().maxCoeff() > kSafeStep && log_density(values_ + step) < before) step /= 2;
  }
  values_ += step;
}

// Returns the slope of the logarithm of the posterior.
Vector Posterior::update_curvature() {
  const Index size = values_.size();
  for (Index place = 0; const float gap : gaps_)
    links_[place++] = gap > 0 ? 1 / (gap * prior_.drift * prior_.drift) : 0;
  Vector slope = Vector::Zero(size);
  add_prior_product(-values_, slope);
  for (Index place = std::ssize(gaps_); place < size; ++place)
    slope[place] += prior_precision(place) * guess_worth(place - std::ssize(gaps_)).mean;

  Vector& diagonal = inverse_pivots_ = Vector::Zero(size);
  for (auto weight = weights_.begin(); const Meeting& meeting : meetings_) {
    const double chance = 1 / (1 + std::exp(-lead_in(values_, meeting)));
    push(meeting.wins - meeting.games * chance, meeting, slope);
    const double each = *weight++ = static_cast<float>(meeting.games * chance * (1 - chance));
    const Advantage advantage = meeting.advantage;
    const auto [worth, times] = komi_term(advantage);
    diagonal[meeting.black] += each;
    diagonal[meeting.white] += each;
    diagonal[place_of(advantage.board, kStone)] += each * advantage.extra_stones * advantage.extra_stones;
    diagonal[place_of(advantage.board, worth)] += each * times * times;
  }
  for (const double given : given_) diagonal[size - 1] += given * given / (prior_.spread * prior_.spread);
  for (Index place = 0; place < size; ++place) {
    const double link = links_[place];
    const double from_before =
        link == 0 ? prior_precision(place) : link - link * link * inverse_pivots_[place - 1];
    inverse_pivots_[place] = 1 / (diagonal[place] + from_before + links_[place + 1]);
  }
  return slope;
}

void Posterior::solve_each_player(Vector& values) const {
  double last = 0;
  for (Index place = 0; place < values.size(); ++place)
    last = values[place] = (values[place] + links_[place] * last) * inverse_pivots_[place];
  last = 0;
  for (Index place = values.size(); place-- > 0;)
    last = values[place] += links_[place + 1] * inverse_pivots_[place] * last;
}

// Conjugate gradients, with each player's own part as the preconditioner. The matrix is never stored.
Vector Posterior::solve(Vector product, double tolerance) const {
  Vector& residual = product;
  Vector solution = Vector::Zero(values_.size());
  Vector direction = residual;
  solve_each_player(direction);
  Vector scratch(values_.size());
  double length = residual.dot(direction);
  const double enough = length * tolerance * tolerance;
  for (int round = 0; round < 1000 && length > enough; ++round) {
    scratch.setZero();
    add_prior_product(direction, scratch);
    for (auto weight = weights_.begin(); const Meeting& meeting : meetings_)
      push(*weight++ * lead_in(direction, meeting), meeting, scratch);
    const double step = length / direction.dot(scratch);
    solution += step * direction;
    scratch = residual -= step * scratch;
    solve_each_player(scratch);
    const double before = std::exchange(length, residual.dot(scratch));
    direction = scratch + length / before * direction;
  }
  return solution;
}

Vector Posterior::own_variances() const {
  Vector variances = inverse_pivots_;
  for (Index place = variances.size() - 1; place-- > 0;)
    variances[place] += std::pow(links_[place + 1] * inverse_pivots_[place], 2) * variances[place + 1];
  return variances;
}

// Returns whether it has changed by much.
bool Posterior::update_prior() {
  const Vector variances = own_variances();
  DeviationEstimate spread;
  DeviationEstimate drift;
  for (Index place = 0; place < std::ssize(gaps_); ++place) {
    if (const double link = links_[place]; link == 0) {
      spread.add(values_[place] + given_.begin()[place] * values_.tail(1)[0], variances[place],
                 prior_precision(place));
    } else {
      const double covariance = link * inverse_pivots_[place - 1] * variances[place];
      drift.add(values_[place] - values_[place - 1], variances[place] + variances[place - 1] - 2 * covariance,
                link);
    }
  }
  const Prior before = prior_;
  if (prior_.fits_spread) prior_.spread = spread.next(prior_.spread, first_prior_.spread);
  if (prior_.fits_drift) prior_.drift = drift.next(prior_.drift, first_prior_.drift);
  return std::abs(prior_.spread - before.spread) > 0.01 * before.spread ||
         std::abs(prior_.drift - before.drift) > 0.01 * before.drift;
}

void Posterior::find_mode(double precision) {
  constexpr int kMostPriorUpdates = 20;
  int updates = prior_.fits_spread || prior_.fits_drift ? kMostPriorUpdates : 0;
  for (int round = 0; round < 200; ++round) {
    Vector step = solve(update_curvature(), 0.05);
    const double longest = step.cwiseAbs().maxCoeff();
    take_step(std::move(step));
    if (updates == 0 && longest < precision) break;
    if (updates > 0 && longest < 1) updates = update_prior() ? updates - 1 : 0;
  }
  update_curvature();
}

void Posterior::set_mode(Vector values) {
  values_ = std::move(values);
  update_curvature();
}

Vector Posterior::variances_against(const Vector& reference) const {
  if (gaps_.size() > 300) return sampled_variances(reference);
  Vector variances = Vector::Zero(values_.size());
  for (Index place = 0; place < std::ssize(gaps_); ++place) {
    Vector contrast = reference;
    contrast[place] -= 1;
    variances[place] = contrast.dot(solve(contrast, 1e-6));
  }
  return variances;
}

// Draws values with the posterior's covariance. A player's own noise, given everyone else, is known exactly,
// so only the much smaller rest is sampled.
Vector Posterior::sampled_variances(const Vector& reference) const {
  constexpr int kSamples = 100;
  Vector variances = inverse_pivots_;
  go::Random random(1);
  const auto noise = [&](double variance) { return std::sqrt(variance) * (random.below(2) == 0 ? 1 : -1); };
  for (int sample = 0; sample < kSamples; ++sample) {
    Vector pushes(values_.size());
    for (Index place = 0; place < pushes.size(); ++place) pushes[place] = noise(prior_precision(place));
    for (Index place = 0; const float given : given_) pushes.tail(1)[0] += given * pushes[place++];
    for (auto weight = weights_.begin(); const Meeting& meeting : meetings_)
      push(noise(*weight++), meeting, pushes);
    // A shift of everyone changes no difference, and would only slow the solver.
    pushes.head(std::ssize(gaps_)).array() -= pushes.head(std::ssize(gaps_)).mean();
    const Vector drawn = solve(pushes, 1e-3);
    variances.array() +=
        (drawn.array() - drawn.dot(reference) - pushes.array() * inverse_pivots_.array()).square() / kSamples;
  }
  return variances;
}

}  // namespace sgfkit::sgf
