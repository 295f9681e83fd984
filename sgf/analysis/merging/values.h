// Takes the comments, marks and other values of a copy's node over into the merged record.
#pragma once

#include <span>

#include "sgf/analysis/merging/merger.h"
#include "sgfkit/sgf/document.h"

namespace sgfkit::sgf {

struct NodeValue {
  std::string name;
  std::vector<std::string> values;  ///< A list of points is sorted, and has no rectangles.

  bool operator==(const NodeValue&) const = default;
};

/// With `swaps_colors`, what is said of Black's stones is said of White's. Empty values are left out.
std::vector<NodeValue> read_values(const Node& node, bool swaps_colors);

/// In a list of pairs, the other of a name's pair; else the name.
std::string counterpart(std::span<const std::string_view> pairs, std::string_view name);

/// Of the root, or of the game information anywhere.
bool is_header(std::string_view name, bool in_root);

/// A move, or stones that are set up.
bool changes_board(std::string_view name);

/// Territory marks, and what else a written count consists of.
bool is_of_count(std::string_view name);

/// "pd dp", or a text.
std::string describe_values(const std::vector<std::string>& values);

/// The entries of a copy's XO that hold something of the game, as the merged record is to have them. The
/// others only tell how the copy's own file was repaired.
std::vector<std::string> carried_over(const std::vector<std::string>& entries);

/// The entry for XO of a value that gives way.
std::string history_entry(const NodeValue& value);

/// Gives `target` what none of `nodes`, which stand for the same position, has yet. What gives way goes into
/// its XO.
void merge_value(const NodeValue& value, std::span<Node* const> nodes, Node& target, int move,
                 Contribution& contribution);

}  // namespace sgfkit::sgf
