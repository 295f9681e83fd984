// What one page says about a whole archive. Its size grows only with the number of players, events and
// disputed results.
#pragma once

#include "sgf/analysis/audit/audit.h"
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
  std::optional<go::Board> board{};  ///< Before the move, if it is about one. Only the first few have it.
};

/// A copy that says something else than a better record of its game. Spellings of names do not count.
struct Conflict {
  ComparedField field{};
  GameName kept;
  std::string kept_value;
  GameName other;
  std::string other_value;
  MoveConflict moves{};  ///< In place of the values, for the field kMainLine.
  go::Size size{};
};

struct Overview {
  static constexpr std::size_t kMostListed = 1000;

  /// The games on one size of board.
  struct Board {
    std::int64_t games = 0;
    OpeningTree openings;
    std::vector<std::int64_t> moves;  ///< By point, row by row.
  };

  static OpeningScope scope(go::Size size) {
    return {.size = size, .depth = 6, .follows_transpositions = true};
  }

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
  std::vector<FaultExample> errors;    ///< Up to kMostListed.
  std::vector<FaultExample> warnings;  ///< The first few.
  std::optional<Audit> audit;
  CopyCounts copy_counts;
  std::vector<Conflict> conflicts;  ///< Up to kMostListed, the gravest first.
  std::size_t conflict_count = 0;
};

}  // namespace sgfkit::sgf
