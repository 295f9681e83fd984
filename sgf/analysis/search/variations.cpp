#include "sgf/analysis/search/variations.h"

#include <algorithm>
#include <set>

#include "sgf/document/coordinates.h"
#include "sgf/record/nodes.h"

namespace sgfkit::sgf {
namespace {

/// Goes through the nodes in the order of the text, keeping the game of the line that leads to each.
class LineWalker {
 public:
  explicit LineWalker(const Record& record)
      : record_(record),
        tree_(record.tree),
        game_(record.game),
        children_(tree_.nodes.size()),
        place_(tree_.nodes.size()) {
    // The first step may hold handicap stones that no node places.
    game_.rewind(record.findings.find(Code::Handicap) != nullptr && game_.steps() > 0 &&
                         game_.move(0).color == go::Color::None
                     ? 1
                     : 0);
    for (std::size_t node = 1; node < tree_.nodes.size(); ++node)
      place_[node] = ++children_[tree_.nodes[node].parent];
  }

  TreeMatches run(Searcher& searcher) {
    for (std::size_t node = 0; node < tree_.nodes.size(); ++node) {
      const auto parent = std::find_if(path_.rbegin(), path_.rend(), [&](const Visit& visit) {
        return visit.node == tree_.nodes[node].parent;
      });
      if (node > 0 && (parent == path_.rend() || parent->steps >= kLongestSearchedLine)) continue;
      path_.erase(parent.base(), path_.end());
      if (node > 0) game_.rewind(path_.back().steps);
      play(node);
      if (children_[node] == 0 || game_.steps() >= kLongestSearchedLine ||
          path_.size() > 2 * kLongestSearchedLine)
        search(searcher);
      if (path_.size() > 2 * kLongestSearchedLine) path_.back().steps = kLongestSearchedLine;
    }
    return std::move(found_);
  }

 private:
  struct Visit {
    std::size_t node;
    std::size_t steps;
  };

  void play(std::size_t node) {
    Findings reported_before;
    if (std::ranges::any_of(tree_.values_of(node), is_setup, &syntax::Value::key))
      game_.setup(read_setup(tree_, node, record_.info.size, Severity::Note, reported_before));
    for (const syntax::Value& value : tree_.values_of(node)) {
      if (mover(value.key) == go::Color::None) continue;
      game_.force(
          {mover(value.key), read_move(tree_.raw(value.span), record_.info.size).value_or(go::kPass)});
    }
    path_.push_back({node, game_.steps()});
  }

  void search(Searcher& searcher) {
    const std::optional<go::Match> match = searcher.find(game_);
    if (!match) return;
    found_.lines.push_back(*match);
    const auto last =
        std::ranges::find_if(path_, [&](const Visit& visit) { return visit.steps > match->step; });
    if (!reported_.insert(last->node).second) return;
    std::vector<int> branches;
    for (auto visit = path_.begin(); visit != last && last->node >= tree_.main_line; ++visit) {
      if (children_[visit->node] > 1) branches.push_back(place_[visit[1].node]);
    }
    found_.places.push_back({*match, std::move(branches)});
  }

  const Record& record_;
  const syntax::Tree& tree_;
  go::Game game_;
  std::vector<int> children_;  // how many each node has
  std::vector<int> place_;     // among its parent's
  std::vector<Visit> path_;
  std::set<std::size_t> reported_;
  TreeMatches found_;
};

}  // namespace

TreeMatches search_variations(const Record& record, Searcher& searcher) {
  return LineWalker(record).run(searcher);
}

}  // namespace sgfkit::sgf
