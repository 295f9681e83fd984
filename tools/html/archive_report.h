// One page about a whole archive. Its size does not grow with the number of games.
#pragma once

#include "tools/checking/policy.h"
#include "tools/dedupe/copy_finder.h"
#include "tools/search/opening_tree.h"
#include "tools/stats/statistics.h"

namespace sgfkit::tools {

class ArchiveReport {
 public:
  /// Openings and the heat map are for one size of board.
  static OpeningScope scope(go::Size size) { return {size, 6}; }

  void add(const sgf::Record& record, const Filter& filter);
  void merge(const ArchiveReport& other);

  std::string render(std::string_view title, CopyFinder& copies) const;

 private:
  struct Board {
    std::int64_t games = 0;
    OpeningTree openings;
    std::vector<std::int64_t> moves;  // by point
  };

  std::string faults_html() const;
  std::string charts_html() const;
  std::string players_html() const;
  std::string boards_html() const;

  Tally total_;
  std::map<int, std::int64_t> years_;
  std::map<GroupKey, Tally> by_komi_;
  std::map<std::string, Outcomes, std::less<>> players_;
  std::map<std::pair<int, int>, Board> boards_;
  FaultCounts fault_counts_;
  std::vector<std::string> errors_;  // the first few, as HTML
  std::vector<std::string> warnings_;
};

}  // namespace sgfkit::tools
