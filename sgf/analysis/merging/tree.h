// Takes the nodes of a copy over into the merged record.
#pragma once

#include <deque>
#include <map>
#include <unordered_set>

#include "sgf/analysis/merging/alignment.h"
#include "sgf/analysis/merging/values.h"

namespace sgfkit::sgf {

/// The nodes of a main line by move number: the move's own, and those without a move that follow it.
using NodesByMove = std::vector<std::vector<Node*>>;
NodesByMove nodes_by_move(Document& document);

class MergedTree {
 public:
  /// The document is that of the record, and must outlive this object.
  MergedTree(Document& document, const Record& record);

  const MainLine& line() const { return line_; }
  const go::Board& last_board() const { return game_.board(); }

  /// A copy that has been turned like this record. `partners` are those of their LineDifference.
  struct Copy {
    NodesByMove nodes;
    MainLine line;         ///< In this record's colours.
    go::Board last_board;  ///< Likewise.
    std::vector<int> partners;
    bool swaps_colors = false;
  };

  void merge(const Copy& copy, Contribution& contribution);

 private:
  void extend(const Copy& copy, Alignment& alignment);
  void merge_move(const Copy& copy, std::size_t number, std::size_t move);
  void merge_count(const Copy& copy, const Alignment& alignment);
  void add_line(const Copy& copy, const Alignment& alignment, std::size_t first, std::size_t last);
  void merge_variations(const Node& from, Node& to, int move);
  Node& merge_variation_node(const std::vector<NodeValue>& values, Node& parent, int move);
  Node& add_to_main_line();
  std::vector<Node*> nodes_at(std::size_t move) const;
  std::vector<NodeValue> count() const;

  NodesByMove nodes_;
  std::unordered_set<const Node*> main_line_;
  MainLine line_;
  go::Game game_;

  // For the copy that is being merged.
  Contribution* contribution_ = nullptr;
  bool swaps_colors_ = false;
  std::map<const Node*, std::multimap<std::string, Node*>>
      unmatched_;  // variations, by parent and first move
  std::unordered_set<const Node*> added_;
};

}  // namespace sgfkit::sgf
