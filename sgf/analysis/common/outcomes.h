// Who won, and how sure a share of wins is.
#pragma once

#include <cstdint>
#include <optional>

#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

/// How a game ended: the kinds of Result, in their order, and then none.
enum class GameEnd : std::uint8_t { Points, Resignation, Time, Forfeit, Unstated, Draw, Void, Unknown };

constexpr GameEnd game_end(const std::optional<Result>& result) {
  return result ? static_cast<GameEnd>(result->kind) : GameEnd::Unknown;
}

/// A part of a whole; NaN of nothing.
double share(std::int64_t part, std::int64_t whole);

/// A share, with Wilson's 95% interval. All three are NaN without trials.
struct Rate {
  double value;
  double low;
  double high;

  /// A draw is half a win.
  Rate(std::int64_t wins, std::int64_t losses, std::int64_t draws);
};

/// Who won how many of some games.
struct Outcomes {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  void add(const std::optional<Result>& result, go::Color side);
  void merge(const Outcomes& other);
  Rate rate() const { return {wins, losses, draws}; }
};

}  // namespace sgfkit::sgf
