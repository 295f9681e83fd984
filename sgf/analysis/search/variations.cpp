#include "sgf/analysis/search/variations.h"

#include <algorithm>
#include <set>

#include "sgf/analysis/common/variation_walker.h"

namespace sgfkit::sgf {

TreeMatches search_variations(const Record& record, Searcher& searcher) {
  TreeMatches found;
  std::set<std::size_t> reported;
  for (VariationWalker walker(record); walker.next();) {
    const std::span<const VariationWalker::Visit> path = walker.path();
    if (path.size() > kLongestSearchedLine && path.back().node >= record.tree.main_line) {
      walker.prune();
      found.is_cut_short = true;
      if (path.size() > kLongestSearchedLine + 1) continue;  // it parts from the main line beyond the limit
    } else if (!walker.is_at_leaf()) {
      continue;
    }
    const std::optional<go::PatternMatch> match = searcher.find(walker.game());
    if (!match) continue;
    found.lines.push_back(*match);
    const auto last = std::ranges::find_if(
        path, [&](const VariationWalker::Visit& visit) { return visit.steps > match->step; });
    if (reported.insert(last->node).second)
      found.occurrences.push_back({*match, walker.branches(static_cast<std::size_t>(last - path.begin()))});
  }
  return found;
}

}  // namespace sgfkit::sgf
