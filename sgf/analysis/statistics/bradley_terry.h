// The numerical side of ratings. Strengths are logarithms of odds.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace sgfkit::sgf {

struct Meeting {
  std::size_t one;
  std::size_t other;
  double games;
  double wins;  ///< Of `one`.
};

struct Strength {
  double value = 0;
  double error = 0;  ///< One standard deviation.
};

/// The likeliest strengths of connected players under a normal prior, relative to `anchor` or else to their
/// mean.
std::vector<Strength> fit_strengths(std::size_t players, const std::vector<Meeting>& meetings,
                                    std::optional<std::size_t> anchor);

}  // namespace sgfkit::sgf
