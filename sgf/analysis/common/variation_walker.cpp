#include "sgf/analysis/common/variation_walker.h"

#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/record/nodes.h"

namespace sgfkit::sgf {

VariationWalker::VariationWalker(const Record& record)
    : record_(record),
      game_(record.game),
      children_(record.tree.nodes.size()),
      place_(record.tree.nodes.size()) {
  // The first step may hold handicap stones that no node places.
  game_.rewind(record.findings.find(Code::Handicap) != nullptr && game_.steps() > 0 &&
                       game_.move(0).color == go::Color::None
                   ? 1
                   : 0);
  for (std::size_t node = 1; node < place_.size(); ++node)
    place_[node] = ++children_[record.tree.nodes[node].parent];
}

bool VariationWalker::next() {
  const syntax::Tree& tree = record_.tree;
  // All that is below a node follows it in the text.
  while (is_pruned_ && next_ < tree.nodes.size() && tree.nodes[next_].parent >= path_.back().node) ++next_;
  is_pruned_ = false;
  if (next_ == tree.nodes.size()) return false;
  const std::size_t node = next_++;
  while (node > 0 && path_.back().node != tree.nodes[node].parent) path_.pop_back();
  while (!forks_.empty() && forks_.back() >= path_.size()) forks_.pop_back();
  if (node > 0) game_.rewind(path_.back().steps);

  if (std::ranges::any_of(tree.values_of(node), is_setup, &syntax::Value::key)) {
    Findings reported_before;
    game_.setup(read_setup(tree, node, record_.info.size, Severity::Note, reported_before));
  }
  for (const syntax::Value& value : tree.values_of(node)) {
    if (mover(value.key) != go::Color::None)
      game_.force({mover(value.key), read_move(tree.raw(value.span), record_.info.size).value_or(go::kPass)});
  }
  if (children_[node] > 1) forks_.push_back(path_.size());
  path_.push_back({node, game_.steps()});
  return true;
}

std::vector<int> VariationWalker::branches(std::size_t depth) const {
  std::vector<int> taken;
  for (const std::size_t fork : forks_) {
    if (fork < depth && path_[depth].node >= record_.tree.main_line)
      taken.push_back(place_[path_[fork + 1].node]);
  }
  return taken;
}

bool has_too_many_forks(const syntax::Tree& tree) {
  if (tree.nodes.size() - tree.main_line <= kMostForks) return false;
  std::vector<std::size_t> children(tree.nodes.size());
  std::vector<std::size_t> forks(tree.nodes.size());
  for (std::size_t node = 1; node < tree.nodes.size(); ++node) ++children[tree.nodes[node].parent];
  for (std::size_t node = 1; node < tree.nodes.size(); ++node) {
    const std::size_t parent = tree.nodes[node].parent;
    forks[node] = forks[parent] + (children[parent] > 1 ? 1 : 0);
  }
  return std::ranges::max(forks) > kMostForks;
}

std::vector<go::Move> moves_before_pass_or_setup(const go::Game& game, std::size_t depth) {
  std::vector<go::Move> moves;
  for (std::size_t step = 0;
       step < std::min(game.steps(), depth) && game.board().size().contains(game.move(step).point); ++step) {
    if (game.changes(step).front().before != go::Color::None) break;
    moves.push_back(game.move(step));
  }
  return moves;
}

}  // namespace sgfkit::sgf
