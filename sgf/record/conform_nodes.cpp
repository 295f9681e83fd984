#include "sgf/record/repair_steps.h"

#include <algorithm>
#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"

namespace sgfkit::sgf {
namespace {

using Property = std::span<const syntax::Value>;

PropertyScope scope_of(Property property) { return property_type(property.front().key).scope; }

bool has(const syntax::Tree& tree, std::size_t node, PropertyScope scope) {
  return std::ranges::any_of(tree.values_of(node), [&](const syntax::Value& value) {
    return property_type(value.key).scope == scope;
  });
}

// What the main line says late still describes the game, and joins the rest. What a variation says does not.
void gather_information(const syntax::Tree& tree, std::vector<Edit>& edits) {
  const std::size_t home = info_node(tree);
  std::vector<bool> is_described(tree.nodes.size());  // by the node or one above it
  for (std::size_t node = 0; node < tree.nodes.size() && tree.nodes[node].first_value < tree.plain_tail;
       ++node) {
    const bool from_above = node > 0 && is_described[tree.nodes[node].parent];
    is_described[node] = from_above || has(tree, node, PropertyScope::GameInfo);
    for (const Property property : node > 0 ? tree.properties_of(node) : std::vector<Property>()) {
      const bool is_root = scope_of(property) == PropertyScope::Root;
      if (!is_root && (scope_of(property) != PropertyScope::GameInfo || !from_above)) continue;
      const std::string text(tree.raw(extent(property)));
      if (node >= tree.main_line) {
        edits.push_back({extent(property),
                         Originals::to_property(std::array{Original{Original::Kind::Misplaced, text}})});
        continue;
      }
      const syntax::Offset end = tree.end_of(is_root ? 0 : home);
      edits.push_back({extent(property), ""});
      edits.push_back({{end, end}, text});
    }
  }
}

// Setup comes before the move. It gets a node of its own, unless it is the root's, which then hands on its
// move.
void split_node(const syntax::Tree& tree, std::size_t node, std::vector<Edit>& edits) {
  const bool has_move = std::ranges::any_of(tree.values_of(node), [](const syntax::Value& value) {
    return property_type(value.key).value == ValueType::Move;
  });
  std::string moved;
  for (const Property property : tree.properties_of(node)) {
    const std::string text(tree.raw(extent(property)));
    if (property.front().key == syntax::key("PL") && has_move) {  // the move says whose turn it is
      edits.push_back({extent(property), "", Original{Original::Kind::Misplaced, text}});
    } else if (scope_of(property) == (node == 0 ? PropertyScope::Move : PropertyScope::Setup)) {
      edits.push_back({extent(property), ""});
      moved += text;
    }
  }
  const syntax::Offset at = node == 0 ? tree.end_of(0) : tree.nodes[node].offset;
  if (!moved.empty()) edits.push_back({{at, at}, ';' + moved});
}

}  // namespace

std::vector<Edit> conform_nodes(const Record& record) {
  const syntax::Tree& tree = record.tree;
  std::vector<Edit> edits;
  gather_information(tree, edits);
  if (!edits.empty()) return edits;
  for (std::size_t node = 0; node < tree.nodes.size() && tree.nodes[node].first_value < tree.plain_tail;
       ++node) {
    if (has(tree, node, PropertyScope::Setup) && has(tree, node, PropertyScope::Move))
      split_node(tree, node, edits);
  }
  return edits;
}

}  // namespace sgfkit::sgf
