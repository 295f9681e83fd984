// The places on which a finished count may be wrong, each with the other ways it may have gone.
#pragma once

#include <vector>

#include "libgo/finish/strategies.h"

namespace sgfkit::go {

/// No region, and not all of them together, changes the margin by more.
inline constexpr int kMostCorrection = 8;

/// Points on which finishes differ belong to one region if they are this near.
inline constexpr int kRegionGap = 3;

/// For what is read at every point.
inline constexpr ReadingLimits kQuickReading{.quiet_moves = 0, .ko_threats = 0, .nodes = 100};

/// A departure from the reference finish.
struct RegionOption {
  enum class Kind : std::uint8_t {
    Follow,  ///< Play the region as another finish does.
    Drop,    ///< Leave out an added move, which becomes a point.
    Add,     ///< Defend on a point of territory.
  };

  Kind kind{};
  int change = 0;          ///< To Black's lead.
  Cell cell = kNoCell;     ///< The move, or a point that changes hands.
  std::size_t finish = 0;  ///< The one to follow.
};

/// At most one of its options is taken, whatever happens on the other regions.
struct DoubtfulRegion {
  std::vector<Cell> cells;  ///< Where finishes differ. Empty if they agree, or the region is the whole board.
  std::array<int, kStrategies.size()> changes{};  ///< The change under each strategy.
  std::vector<RegionOption> options;
};

/// The board at the end of the reference finish.
struct LastBoard {
  LastBoard(const FinalPosition& position, const StrategyResults& results);
  LastBoard(const LastBoard&) = delete;
  LastBoard& operator=(const LastBoard&) = delete;

  Plane<Flag> dead;
  Plane<int> added_as;  ///< The index of the added move whose stone stands on a cell, or -1.
  ReadingBoard board;
  Attacks attacks;
  Borders borders;
};

/// Where stones count, the neutral points tie everything together, and the whole board is one region.
std::vector<DoubtfulRegion> find_regions(const FinalPosition& position, const StrategyResults& results,
                                         const LastBoard& last);

/// In steps along the lines.
int distance(const Grid& grid, Cell from, Cell to);

/// Moves into `cells` those of `left` that can be reached from them in steps of at most `gap`.
void take_nearby(const Grid& grid, int gap, std::vector<Cell>& left, std::vector<Cell>& cells);

/// Puts together the cells that lie within kRegionGap of each other.
std::vector<std::vector<Cell>> split_into_places(const Grid& grid, std::vector<Cell> cells);

/// The places on which two counts of one position differ.
std::vector<std::vector<Cell>> differing_places(const Grid& grid, const BoardCount& one,
                                                const BoardCount& other);

/// The point of the added move that settles a ko on or beside the cell, or a pass.
Point ko_beside(const Grid& grid, const std::vector<AddedMove>& moves, Cell cell);

/// The whole points between two margins of one game.
int points_between(Amount from, Amount to);

/// An option that is taken, with its region.
struct Correction {
  const DoubtfulRegion* region = nullptr;
  const RegionOption* option = nullptr;
  float odds = 0;
};

/// The likeliest options, at most one of a region, whose changes have a given sum.
std::optional<std::vector<Correction>> likeliest_with_sum(const std::vector<Correction>& all, int sum);

/// Changes the added moves of a count, and counts again. Empty unless the margin changes as the option says.
std::optional<BoardCount> correct(FinalPosition& position, const StrategyResults& results,
                                  const BoardCount& counted, const Correction& correction);

}  // namespace sgfkit::go
