// Which move of a copy is which move of the merged record, and where its other moves branch off.
#pragma once

#include "sgf/analysis/editing/main_line.h"

namespace sgfkit::sgf {

/// Both lines have the same orientation and colours, and must outlive it. Moves are counted from 1, and 0
/// stands for the position before them.
class Alignment {
 public:
  /// `partners` are those of the lines' LineDifference.
  Alignment(const MainLine& own, const MainLine& copy, const std::vector<int>& partners);

  /// Empty for a move that only the copy has, or has at another time.
  std::optional<std::size_t> partner(std::size_t number) const { return partners_[number]; }
  void unpair(std::size_t number) { partners_[number].reset(); }

  /// Once the copy's moves after a number have been added to the merged line.
  void pair_rest(std::size_t after);

  /// The last move of the copy, up to `number`, that has a partner with the same position. Empty if that is
  /// long ago, as after a mistyped move.
  std::optional<std::size_t> last_in_common(std::size_t number) const;

  /// The move of the copy from whose partner its moves `first` to `last` are best played as a variation.
  std::size_t branch_point(std::size_t first, std::size_t last) const;

  /// Whether its moves after `from`, which has a partner, and up to `last` are legal after that partner.
  bool is_legal_after(std::size_t from, std::size_t last, const go::Rules& rules = {}) const;

 private:
  void pair_mistyped_moves();
  bool has_same_position(std::size_t number) const;

  const MainLine& own_;
  const MainLine& copy_;
  std::vector<std::optional<std::size_t>> partners_;
  std::vector<std::uint64_t> own_positions_;
  std::vector<std::uint64_t> copy_positions_;
};

}  // namespace sgfkit::sgf
