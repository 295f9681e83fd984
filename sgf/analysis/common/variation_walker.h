// Plays through every line of a record.
#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Goes through the nodes of a playable record in the order of the text, keeping the game of the line that
/// leads to each.
class VariationWalker {
 public:
  struct Visit {
    std::size_t node = 0;
    std::size_t steps = 0;  ///< Of the game, after the node.
  };

  explicit VariationWalker(const Record& record);

  /// Goes to the next node, and returns whether there is one.
  bool next();

  /// Leaves out all below the present node.
  void prune() { is_pruned_ = true; }

  const go::Game& game() const { return game_; }

  /// From the root to the present node.
  std::span<const Visit> path() const { return path_; }
  bool is_at_leaf() const { return children_[path_.back().node] == 0; }

  /// Which child is taken, from 1, at each fork on the way to a place in the path. Empty on the main line.
  std::vector<int> branches(std::size_t depth) const;

 private:
  const Record& record_;
  go::Game game_;
  std::vector<int> children_;  // how many each node has
  std::vector<int> place_;     // among its parent's
  std::vector<Visit> path_;
  std::vector<std::size_t> forks_;  // the depths in the path of nodes with several children
  std::size_t next_ = 0;
  bool is_pruned_ = false;
};

/// Each place in a variation is named by all the forks on the way to it, so their number is limited.
inline constexpr std::size_t kMostForks = 1000;

/// Whether some line of a tree passes more of them.
bool has_too_many_forks(const syntax::Tree& tree);

/// At most `depth` moves from the start, up to a pass, a setup or a move on a stone.
std::vector<go::Move> moves_before_pass_or_setup(const go::Game& game, std::size_t depth);

}  // namespace sgfkit::sgf
