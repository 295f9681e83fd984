// Records that differ from each other, for the analyses of many games.
#pragma once

#include <fmt/core.h>

#include <cmath>
#include <string>

#include "libgo/random.h"

namespace sgfkit::testing {

/// A game of 120 moves without a capture. The same `seed` gives a copy of it.
inline std::string random_game(std::uint64_t seed, std::string_view black, std::string_view white,
                               std::string_view more = "") {
  go::Random random(seed);
  std::string text = fmt::format("(;CA[UTF-8]PB[{}]PW[{}]{}", black, white, more);
  std::vector<int> points;
  for (int point = 0; point < 361; point += 2) points.push_back(point);
  for (int move = 0; move < 120; ++move) {
    std::swap(points[random.below(points.size())], points.back());
    text += fmt::format(";{}[{:c}{:c}]", move % 2 == 0 ? 'B' : 'W', 'a' + points.back() % 19,
                        'a' + points.back() / 19);
    points.pop_back();
  }
  return text + ")\n";
}

/// "RE[B+R]" or "RE[W+R]", by chance, where Black leads by so many Elo.
inline std::string random_result(go::Random& random, double lead) {
  return static_cast<double>(random.below(10'000)) < 10'000 / (1 + std::pow(10, -lead / 400)) ? "RE[B+R]"
                                                                                              : "RE[W+R]";
}

}  // namespace sgfkit::testing
