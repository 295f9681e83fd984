// Sums over games. They are whole numbers, so the order of adding cannot change them.
#pragma once

#include <array>
#include <cstdint>

#include "sgf/analysis/common/evaluation.h"
#include "sgf/analysis/common/outcomes.h"
#include "sgf/analysis/statistics/advantage.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// What one game adds to a tally.
struct GameFacts {
  explicit GameFacts(const Record& record);

  void add_evaluations(const go::Game& game, const Evaluations& evaluations);

  go::Color winner = go::Color::None;
  GameEnd end = GameEnd::Unknown;
  std::int8_t margin_class = -1;  ///< -1 if it was not counted.
  Advantage advantage;
  int moves = 0;
  int ko_fights = 0;  ///< Kos that were taken and then taken back.
  go::PerColor<int> captures;

  /// Of the moves that an engine has judged.
  go::PerColor<int> judged_moves;
  go::PerColor<go::Amount> points_lost;
};

/// The upper ends of the classes; a last class holds the rest.
inline constexpr std::array kMarginClasses{1, 2, 3, 5, 10, 20, 40};
inline constexpr std::array kLengthClasses{50, 100, 150, 200, 250, 300, 350};

struct Tally {
  enum Sum : std::uint8_t {
    kGames,
    kBlackWins,
    kWhiteWins,
    kDraws,
    kMoves,
    kWins,  ///< Of the player whose group this is.
    kLosses,
    kBlackCaptures,
    kWhiteCaptures,
    kKoFights,
    kGamesWithKo,
    kEndings,  ///< The first of eight, as are the next two.
    kMargins = kEndings + 8,
    kLengths = kMargins + 8,
    kSums = kLengths + 8,
  };

  /// `side` is the colour of the player whose group this is, or None.
  void add(const GameFacts& game, go::Color side = go::Color::None);
  void merge(const Tally& other);

  std::int64_t operator[](std::size_t sum) const { return sums[sum]; }

  std::array<std::int64_t, kSums> sums{};
  std::int64_t judged_moves = 0;  ///< Those of the side, if there is one.
  go::Amount points_lost;
};

inline Rate black_win_rate(const Tally& tally) {
  return {tally[Tally::kBlackWins], tally[Tally::kWhiteWins], tally[Tally::kDraws]};
}

}  // namespace sgfkit::sgf
