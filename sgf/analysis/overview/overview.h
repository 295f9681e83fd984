// What one page says about a whole archive. Its size does not grow with the number of games.
#pragma once

#include "sgf/analysis/audit/faults.h"
#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/analysis/search/opening_tree.h"
#include "sgf/analysis/statistics/statistics.h"

namespace sgfkit::sgf {

/// The first of a game's gravest diagnostics.
struct FaultExample {
  GameName game;
  Diagnostic diagnostic;
  std::size_t findings = 0;
  std::optional<go::Board> board{};  ///< Before the move, if it is about one.
};

struct Overview {
  /// The games on one size of board.
  struct Board {
    std::int64_t games = 0;
    OpeningTree openings;
    std::vector<std::int64_t> moves;  ///< By point, row by row.
  };

  static OpeningScope scope(go::Size size) { return {.size = size, .depth = 6}; }

  void add(const Record& record, const Aliases& aliases);
  void merge(const Overview& other);

  /// Once, with a finder that has all the games.
  void add_copies(CopyFinder& finder);

  Tally total;
  std::map<int, std::int64_t> years;
  std::map<GroupKey, Tally> by_komi;
  std::map<std::string, Outcomes, std::less<>> players;
  std::map<SizeKey, Board> boards;
  FaultCounts fault_counts;
  std::vector<FaultExample> errors;  ///< The first few.
  std::vector<FaultExample> warnings;
  CopyCounts copy_counts;
  std::vector<CopyGroup> copies;  ///< The first few, of those that disagree before any others.
};

}  // namespace sgfkit::sgf
