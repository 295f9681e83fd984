// Decides whether a player can do better in a window than is expected, by trying every move there.
#pragma once

#include <optional>
#include <vector>

#include "libgo/solver/window.h"

namespace sgfkit::go {

struct Claim {
  static constexpr int kMostKoThreats = 3;

  Color player = Color::Black;
  int gain =
      1;  ///< In points by territory. Capturing a large living chain, or saving a dead one, meets any claim.
  Color first = Color::Black;
  PerColor<int> ko_threats{};  ///< How often each may take a ko back at once.

  /// If there are any, points do not matter. The claim is then that these dead stones can be joined to living
  /// ones, or else capture a chain of `takes`.
  Nodes saves = 0;
  Nodes takes = 0;
};

/// Alpha-beta search with a transposition table. Either player may pass, and two passes end the play. A cycle
/// goes against the claim.
class Solver {
 public:
  /// `nodes` is the most that any one search will be given.
  explicit Solver(int nodes);

  /// Empty if it takes more than so many positions.
  std::optional<bool> holds(const Window& window, const Claim& claim, int nodes);

  /// About the last search.
  bool has_met_ko() const { return has_met_ko_; }

 private:
  class Search;

  struct Entry {
    std::uint32_t check = 0;
    std::uint16_t search = 0;
    std::int8_t low = 0;  // the points that the claimant can still gain
    std::int8_t high = 0;
  };

  std::vector<Entry> table_;
  std::uint16_t searches_ = 0;
  bool has_met_ko_ = false;
};

}  // namespace sgfkit::go
