// What Black was given in a game, as far as ratings allow for it.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// By default, that of an even game.
struct Advantage {
  /// A stone is worth more on a smaller board. Each board counts as the nearest of these.
  static constexpr std::array kBoards{19, 13, 9};
  static constexpr std::int16_t kEvenKomi = 14;
  static constexpr std::int16_t kUnknownKomi = std::numeric_limits<std::int16_t>::min();

  Advantage() = default;

  /// A handicap game without komi has 0.5. A komi above 50 is more likely a mistake, and counts as unknown.
  Advantage(go::Size size, int handicap, std::optional<go::Amount> points);

  /// Black stones that are set up before White begins are a handicap, also without HA.
  explicit Advantage(const Record& record);
  static constexpr std::size_t kStepsNeeded = 2;

  std::optional<go::Amount> komi_points() const;

  std::uint8_t board = 0;         ///< In kBoards.
  std::uint8_t extra_stones = 0;  ///< Beyond Black's first.
  std::int16_t komi = kEvenKomi;  ///< In half points.

  auto operator<=>(const Advantage&) const = default;
};

}  // namespace sgfkit::sgf
