// Sums over games. They are whole numbers, so the order of adding cannot change them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::tools {

/// What one game adds to a tally.
struct GameFacts {
  explicit GameFacts(const sgf::Record& record);

  go::Color winner = go::Color::None;
  std::uint8_t ending = 0;
  std::int8_t margin_class = -1;  ///< -1 if it was not counted.
  int moves = 0;
  int ko_fights = 0;  ///< Kos that were taken and then taken back.
  go::PerColor<int> captures;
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

  /// The name of each sum as a column.
  static const std::vector<std::string>& names();

  std::array<std::int64_t, kSums> sums{};
};

/// A share, with Wilson's 95% interval. All three are NaN without trials.
struct Rate {
  double value;
  double low;
  double high;

  /// A draw is half a win.
  Rate(std::int64_t wins, std::int64_t losses, std::int64_t draws);

  /// "52.1%", and "51.7–52.5%"; empty without trials.
  std::string percent() const;
  std::string interval() const;
};

inline Rate black_win_rate(const Tally& tally) {
  return {tally[Tally::kBlackWins], tally[Tally::kWhiteWins], tally[Tally::kDraws]};
}

/// Who won how many of some games.
struct Outcomes {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  void add(const std::optional<sgf::Result>& result, go::Color side);
  void merge(const Outcomes& other);
  Rate rate() const { return {wins, losses, draws}; }
};

}  // namespace sgfkit::tools
