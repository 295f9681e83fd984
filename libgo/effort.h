// What each level of effort is spent on.
#pragma once

#include <array>
#include <cstddef>

#include "sgfkit/go/ending.h"

namespace sgfkit::go {

struct Effort {
  /// The board is judged again in other orientations, up to so many in all, until a margin is this likely.
  std::size_t orientations = 1;
  double enough = 0;
  bool turns_passed_games = false;

  /// A defence is put to the solver if the judge gives the other verdict such odds.
  float least_odds = 1;
  int points = 0;  ///< In its window.
  int nodes = 0;   ///< For each question.

  int race_nodes = 0;
};

inline constexpr std::array<Effort, kMostEffort> kEfforts{{
    {.orientations = 3, .enough = 0.7, .least_odds = 0.04F, .points = 7, .nodes = 4000, .race_nodes = 10'000},
    {.orientations = 4,
     .enough = 0.9,
     .turns_passed_games = true,
     .least_odds = 0.01F,
     .points = 8,
     .nodes = 30'000,
     .race_nodes = 50'000},
    {.orientations = 8,
     .enough = 0.97,
     .turns_passed_games = true,
     .least_odds = 0.004F,
     .points = 9,
     .nodes = 150'000,
     .race_nodes = 300'000},
}};

}  // namespace sgfkit::go
