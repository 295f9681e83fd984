// Turns the games of an index back into records, as far as a run needs them.
#pragma once

#include "sgf/analysis/search/query.h"
#include "sgf/index/blocks/block.h"

namespace sgfkit::sgf {

/// What a run looks at. A record from an index always has its number, its result and its gravest finding.
struct IndexNeeds {
  static constexpr std::size_t kAllSteps = ~std::size_t{0};

  bool has_headers = true;                ///< Its file, `info`, and the fields of kFieldColumns.
  std::size_t steps = 0;                  ///< So many of them are played in its `game`.
  std::vector<std::string> properties{};  ///< Its tree answers for these.
  bool has_copy_details = false;
  bool needs_variations = false;
  Searcher* searcher = nullptr;  ///< Its IndexedFacts have the match.
  bool skips_misses = false;     ///< Games without one are only counted.
};

struct SkippedGames {
  std::size_t games = 0;
  std::size_t files = 0;
};

/// Fills `record` with each game in turn, and calls `take`. Throws DamageError, and whatever `take` throws.
SkippedGames read_block(IndexBlock& block, const IndexNeeds& use, Record& record,
                        const std::function<void(const Record&)>& take);

}  // namespace sgfkit::sgf
