// The order of a few neutral points can win or lose a point. This finds out by trying every order.
#pragma once

#include "libgo/finish/borders.h"

namespace sgfkit::go {

struct DameScope {
  int breadth = 4;         ///< How many open points are weighed together.
  bool diagonals = false;  ///< Whether a fill may hang on to its stones by a diagonal.
  bool approaches =
      false;  ///< Whether a player may pay a point to prepare a fill that neither can make at once.
};

/// Remembers what it has read, for as long as the stones nearby are the same.
class DameSearch {
 public:
  /// Once `most_effort` positions have been looked at, each point is weighed alone. Only boards far from
  /// their end take so many.
  DameSearch(Borders& borders, int most_effort) : borders_(borders), most_effort_(most_effort) {}

  Borders& borders() const { return borders_; }
  int effort() const { return positions_ + borders_.effort(); }
  bool is_over_budget() const { return effort() > most_effort_; }

  /// The points that a player gains by filling `move` now, as against leaving it and the open points most
  /// closely tied to it to the opponent. Empty if the move cannot be played safely.
  std::optional<int> worth_of_filling(Cell move, Color color, DameScope scope);

  /// Of several answers to one threat, the one that loses least once the open points around them are played.
  Cell best_defence(const std::vector<Cell>& defences, Color color, DameScope scope);

 private:
  class Search;

  static constexpr int kEndless = 1000;

  struct Bounds {
    int low = -kEndless;
    int high = kEndless;
  };

  Borders& borders_;
  int most_effort_;
  int positions_ = 0;
  std::unordered_map<std::uint64_t, Bounds> bounds_;
  std::unordered_map<std::uint64_t, std::optional<int>> worths_;
};

}  // namespace sgfkit::go
