// Takes the headers of a copy over into the merged record.
#pragma once

#include <set>

#include "sgf/analysis/merging/values.h"

namespace sgfkit::sgf {

/// The merged record's headers, with what they are to mean.
class MergedHeaders {
 public:
  /// `holder` is the node with the game information.
  MergedHeaders(Node& root, Node& holder, const Info& info);

  /// With `exchanges_players`, what the copy says of the player with Black is about the one with White.
  void merge(std::span<Node* const> main_line, Info info, bool exchanges_players, Contribution& contribution);

  const Info& info() const { return info_; }

 private:
  void merge_one(const NodeValue& header, const Info& info, Contribution& contribution);
  std::optional<std::string> contrary_implication(std::string_view name, const Info& info) const;
  void choose_value(const NodeValue& header, const Info& info, Node& node, Contribution& contribution);
  void take(const NodeValue& header, const Info& info, Node& node);
  void keep_in_history(const std::string& entry);

  Node& root_;
  Node& holder_;
  Info info_;
  bool has_other_sides_ = false;   // the present copy gives the players the other colours
  std::set<std::string> history_;  // the entries of XO
};

}  // namespace sgfkit::sgf
