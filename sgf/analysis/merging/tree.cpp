#include "sgf/analysis/merging/tree.h"

#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// What a node does to the board.
std::string key_of(std::vector<NodeValue> values) {
  std::ranges::sort(values, {}, &NodeValue::name);
  std::string key;
  for (const NodeValue& value : values) {
    if (changes_board(value.name)) key += value.name + '[' + describe_values(value.values) + ']';
  }
  return key;
}

bool has_variations(const std::vector<Node*>& nodes) {
  return std::ranges::any_of(nodes, [](const Node* node) { return node->children().size() > 1; });
}

bool has_study(const std::vector<Node*>& nodes) {
  const auto is_study = [](const std::string& name) {
    return !text::is_one_of(name, {"B", "W", "BL", "WL", "OB", "OW", "MN", "KO"});
  };
  return has_variations(nodes) || std::ranges::any_of(nodes, [&](const Node* node) {
           return std::ranges::any_of(node->names(), is_study);
         });
}

// The number of the last move that is no pass, or 0.
std::size_t last_stone(const std::vector<go::Move>& moves) {
  std::size_t number = moves.size();
  while (number > 0 && moves[number - 1].is_pass()) --number;
  return number;
}

bool is_final(const NodeValue& value, std::size_t number, const std::vector<go::Move>& moves) {
  return is_of_count(value.name) && (value.name == "XP" || number >= last_stone(moves));
}

// `numbers` says which moves of the line to look at.
template <typename Test>
std::vector<NodeValue> count_in(const NodesByMove& nodes, const std::vector<go::Move>& moves,
                                bool swaps_colors, Test numbers) {
  std::map<std::string, NodeValue> by_name;
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    if (!numbers(number) || (number > 0 && number < last_stone(moves))) continue;
    for (const Node* node : nodes[number]) {
      for (const NodeValue& value : read_values(*node, swaps_colors)) {
        if (is_final(value, number, moves)) by_name[value.name] = value;
      }
    }
  }
  std::vector<NodeValue> count;
  count.reserve(by_name.size());
  for (auto& [name, value] : by_name) count.push_back(std::move(value));
  return count;
}

std::vector<std::string> values_in(const std::vector<NodeValue>& count, std::string_view name) {
  const auto found = std::ranges::find(count, name, &NodeValue::name);
  return found == count.end() ? std::vector<std::string>() : found->values;
}

}  // namespace

NodesByMove nodes_by_move(Document& document) {
  NodesByMove nodes(1);
  for (Node* const node : document.main_line()) {
    const bool has_move = node->text("B") || node->text("W");
    if (has_move && nodes.back().empty()) nodes.back().push_back(node);  // a root with a move serves twice
    (has_move ? nodes.emplace_back() : nodes.back()).push_back(node);
  }
  return nodes;
}

MergedTree::MergedTree(Document& document, const Record& record)
    : nodes_(nodes_by_move(document)), line_(record), game_(record.game) {
  for (const Node* node : document.main_line()) main_line_.insert(node);
}

void MergedTree::merge(const Copy& copy, Contribution& contribution) {
  contribution_ = &contribution;
  swaps_colors_ = copy.swaps_colors;
  unmatched_.clear();
  added_.clear();
  const std::size_t moves = copy.line.moves.size();
  Alignment alignment(line_, copy.line, copy.partners);
  extend(copy, alignment);
  // Where the moves come in another order, a variation needs the copy's own position.
  for (std::size_t number = 1; number <= moves; ++number) {
    if (has_variations(copy.nodes[number]) && alignment.last_in_common(number).value_or(number) != number)
      alignment.unpair(number);
  }
  for (std::size_t number = 0; number <= moves; ++number) {
    if (const std::optional<std::size_t> move = alignment.partner(number)) {
      merge_move(copy, number, *move);
      continue;
    }
    const std::size_t first = number;
    while (number < moves && !alignment.partner(number + 1)) ++number;
    add_line(copy, alignment, first, number);
  }
  merge_count(copy, alignment);
}

// The game goes on as the copy has it, if that is legal and would not spoil a count.
void MergedTree::extend(const Copy& copy, Alignment& alignment) {
  const std::vector<go::Move>& moves = copy.line.moves;
  std::size_t last = moves.size();
  while (!alignment.partner(last)) --last;
  if (last == 0 || alignment.partner(last) != line_.moves.size() || !count().empty() ||
      !alignment.is_legal_after(last, moves.size(), game_.rules()))
    return;
  for (const go::Move move : std::span(moves).subspan(last)) {
    game_.force(move);
    Node& node = add_to_main_line();
    node.set_move(move);
    nodes_.push_back({&node});
    line_.moves.push_back(move);
    ++contribution_->moves;
  }
  alignment.pair_rest(last);
}

// Without an empty node at the end, which only keeps a variation from being the main line.
std::vector<Node*> MergedTree::nodes_at(std::size_t move) const {
  std::vector<Node*> nodes = nodes_[move];
  if (nodes.size() > 1 && nodes.back()->names().empty() && nodes.back()->children().size() <= 1)
    nodes.pop_back();
  return nodes;
}

Node& MergedTree::add_to_main_line() {
  Node& node = nodes_.back().back()->add_child();
  main_line_.insert(&node);
  return node;
}

void MergedTree::merge_move(const Copy& copy, std::size_t number, std::size_t move) {
  const std::vector<Node*> own = nodes_at(move);
  for (std::size_t index = 0; const Node* node : copy.nodes[number]) {
    Node& target = *own[std::min(index++, own.size() - 1)];
    for (const NodeValue& value : read_values(*node, swaps_colors_)) {
      const bool is_done_elsewhere = changes_board(value.name) || value.name == "PL" ||
                                     is_header(value.name, node->parent() == nullptr) ||
                                     is_final(value, number, copy.line.moves);
      if (!is_done_elsewhere) merge_value(value, own, target, static_cast<int>(move), *contribution_);
    }
    if (number == 0 || node->parent() != nullptr) merge_variations(*node, target, static_cast<int>(move));
  }
}

std::vector<NodeValue> MergedTree::count() const {
  return count_in(nodes_, line_.moves, false, [](std::size_t) { return true; });
}

// It is taken whole, and only for the position that it was made for.
void MergedTree::merge_count(const Copy& copy, const Alignment& alignment) {
  const bool has_same_end = copy.last_board.hash() == game_.board().hash();
  const std::vector<NodeValue> other =
      count_in(copy.nodes, copy.line.moves, swaps_colors_,
               [&](std::size_t number) { return alignment.partner(number) || has_same_end; });
  const std::vector<NodeValue> own = count();
  for (const NodeValue& value : other) {
    if (own.empty() && has_same_end) {
      (value.name == "XP" ? nodes_.front().front() : nodes_at(line_.moves.size()).back())
          ->set_all(value.name, value.values);
      ++contribution_->marks;
    } else if (const std::vector<std::string> kept = values_in(own, value.name); kept != value.values) {
      contribution_->conflicts.push_back({value.name, static_cast<int>(line_.moves.size()),
                                          describe_values(kept), describe_values(value.values)});
    }
  }
}

// Moves that only the copy has become a variation, if anything is said at them or they take the game further.
void MergedTree::add_line(const Copy& copy, const Alignment& alignment, std::size_t first, std::size_t last) {
  const std::size_t from = alignment.branch_point(first, last);
  const auto move = static_cast<int>(alignment.partner(from).value());
  if (std::ranges::none_of(std::span(copy.nodes).subspan(first, last + 1 - first), has_study)) {
    const std::size_t stones = last_stone(copy.line.moves);
    if (last < copy.line.moves.size() || stones < first || stones <= last_stone(line_.moves)) return;
    if (!alignment.is_legal_after(from, last, game_.rules())) {
      contribution_->conflicts.push_back({std::string(to_sgf(copy.line.moves[first - 1].color)), move + 1, "",
                                          "further moves, of which one is illegal"});
      return;
    }
  }
  Node* parent = nodes_at(static_cast<std::size_t>(move)).back();
  for (const go::Move before : std::span(copy.line.moves).subspan(from, first - 1 - from))
    parent =
        &merge_variation_node({{std::string(to_sgf(before.color)), {to_sgf(before.point)}}}, *parent, move);
  for (const std::vector<Node*>& nodes : std::span(copy.nodes).subspan(first, last + 1 - first)) {
    for (const Node* node : nodes) {
      parent = &merge_variation_node(read_values(*node, swaps_colors_), *parent, move);
      merge_variations(*node, *parent, move);
    }
  }
}

void MergedTree::merge_variations(const Node& from, Node& to, int move) {
  std::deque<std::pair<const Node*, Node*>> waiting;
  for (std::size_t index = 1; index < from.children().size(); ++index)
    waiting.emplace_back(from.children()[index], &to);
  for (; !waiting.empty(); waiting.pop_front()) {
    const auto [node, parent] = waiting.front();
    Node& merged = merge_variation_node(read_values(*node, swaps_colors_), *parent, move);
    for (const Node* child : node->children()) waiting.emplace_back(child, &merged);
  }
}

Node& MergedTree::merge_variation_node(const std::vector<NodeValue>& values, Node& parent, int move) {
  const auto [entry, is_first_look] = unmatched_.try_emplace(&parent);
  std::multimap<std::string, Node*>& unmatched = entry->second;
  for (Node* const child : is_first_look ? std::span(parent.children()) : std::span<Node* const>()) {
    if (!main_line_.contains(child)) unmatched.emplace(key_of(read_values(*child, false)), child);
  }
  const std::string key = key_of(values);
  if (const auto same = unmatched.lower_bound(key); same != unmatched.end() && same->first == key) {
    Node* const node = unmatched.extract(same).mapped();
    for (const NodeValue& value : values) {
      if (!changes_board(value.name)) merge_value(value, std::array{node}, *node, move, *contribution_);
    }
    return *node;
  }

  // The first child of the last node would lengthen the game.
  if (main_line_.contains(&parent) && parent.children().empty()) nodes_.back().push_back(&add_to_main_line());
  Node& node = parent.add_child();
  for (const NodeValue& value : values) node.set_all(value.name, value.values);
  contribution_->variations += added_.contains(&parent) && parent.children().size() == 1 ? 0 : 1;
  contribution_->comments += node.text("C") ? 1 : 0;
  added_.insert(&node);
  return node;
}

}  // namespace sgfkit::sgf
