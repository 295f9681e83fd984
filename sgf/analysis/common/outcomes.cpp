#include "sgf/analysis/common/outcomes.h"

#include <cmath>

namespace sgfkit::sgf {

double share(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? NAN : static_cast<double>(part) / static_cast<double>(whole);
}

Rate::Rate(std::int64_t wins, std::int64_t losses, std::int64_t draws) : value(NAN), low(NAN), high(NAN) {
  const auto trials = static_cast<double>(wins + losses + draws);
  if (trials == 0) return;
  constexpr double kZ = 1.959964;
  value = (static_cast<double>(wins) + static_cast<double>(draws) / 2) / trials;
  const double pull = kZ * kZ / trials;
  const double spread = kZ * std::sqrt((value * (1 - value) + pull / 4) / trials);
  low = (value + pull / 2 - spread) / (1 + pull);
  high = (value + pull / 2 + spread) / (1 + pull);
}

void Outcomes::add(const std::optional<Result>& result, go::Color side) {
  ++games;
  if (!result || result->kind == Result::Kind::Void) return;
  ++(result->winner == side ? wins : result->winner == go::Color::None ? draws : losses);
}

void Outcomes::merge(const Outcomes& other) {
  *this = {games + other.games, wins + other.wins, losses + other.losses, draws + other.draws};
}

}  // namespace sgfkit::sgf
