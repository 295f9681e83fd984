// Searches every line of a game tree.
#pragma once

#include "sgf/analysis/search/query.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Each line is searched from its start, so the longest variations are searched only so far.
inline constexpr std::size_t kLongestSearchedLine = 1000;

struct TreeMatches {
  /// A node at which the pattern first stands, in some line.
  struct Occurrence {
    go::PatternMatch match;
    std::vector<int> branches;  ///< Which child leads there, from 1, at each fork. Empty on the main line.
  };

  std::vector<Occurrence> occurrences;
  std::vector<go::PatternMatch> lines;  ///< One for each line that matches, with its own next move.
  bool is_cut_short = false;            ///< Some variation is longer than is searched.
};

/// The record must be playable.
TreeMatches search_variations(const Record& record, Searcher& searcher);

}  // namespace sgfkit::sgf
