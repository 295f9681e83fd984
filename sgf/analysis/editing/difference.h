// How two records of one game differ.
#pragma once

#include "libgo/symmetry.h"
#include "sgf/analysis/common/game_name.h"
#include "sgf/analysis/editing/main_line.h"

namespace sgfkit::sgf {

/// Comparing takes time and memory for each pair of moves.
inline constexpr std::size_t kMostComparedMoves = 3000;

/// All points and colours are as the first record has them.
struct MoveDifference {
  int number = 0;  ///< In the first record; for a move that it lacks, of the one before which it would stand.
  go::Color color = go::Color::None;
  std::optional<go::Point> a{};
  std::optional<go::Point> b{};
  int number_in_b = 0;  ///< Of a move that both have, at different times. Otherwise 0.
};

struct LineDifference {
  /// Neither may have more than kMostComparedMoves.
  LineDifference(const MainLine& a, const MainLine& b);

  /// What makes the first line into the second.
  const std::vector<MoveChange>& changes() const { return changes_; }

  /// A move of the second line, on a board of its size, as the first would have it.
  go::Move turned(go::Move move, go::Size size) const;

  go::Symmetry symmetry;  ///< Turns the second like the first.
  bool swaps_colors = false;
  bool has_other_size = false;        ///< Then nothing else is compared.
  std::size_t shared = 0;             ///< Moves that both have in the same order.
  std::vector<MoveDifference> setup;  ///< Their numbers are 0.
  std::vector<MoveDifference> moves;
  std::vector<int>
      partners;  ///< For each move of the second line: if it is shared, its number in the first, else 0.

 private:
  void choose_orientation(const MainLine& a, const MainLine& b);
  void add_gap(std::span<const go::Move> a, int first_in_a, std::span<const go::Move> b, int first_in_b);
  void join_reordered();

  std::vector<MoveChange> changes_;
  std::vector<int> numbers_in_b_;  // for each of `moves`
};

/// A playable record, for after it is gone.
struct GameSnapshot {
  explicit GameSnapshot(const Record& record);

  GameName name;
  Info info;
  MainLine line;
  std::vector<std::pair<std::string, std::string>> headers;
  bool has_study = false;  ///< Variations, or comments on moves.
};

struct HeaderDifference {
  std::string property;
  std::string a;  ///< Empty where it has none.
  std::string b;
};

/// Whether the values of a property differ at most in form, or are only about the file.
bool means_the_same(std::string_view property, const Info& a, const Info& b);

/// Leaves out how a file is written (CA, FF, AP, GM, ST), and values that differ only in form: 6.5 and 6.50.
std::vector<HeaderDifference> compare_headers(const GameSnapshot& a, const GameSnapshot& b);

}  // namespace sgfkit::sgf
