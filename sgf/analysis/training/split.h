// Divides games between training and testing so that the copies of a game stay together.
#pragma once

#include <unordered_map>

#include "sgf/analysis/copies/copy_finder.h"

namespace sgfkit::sgf {

class Split {
 public:
  /// `games` has them all, without aliases.
  Split(CopyFinder& games, double test_share);

  /// It depends on the moves alone, so that a game without copies keeps its side as the collection grows. The
  /// record must be playable.
  bool is_for_test(const Record& record) const;

 private:
  bool draw(const Fingerprint& game) const;

  double test_share_;
  std::unordered_map<std::uint64_t, bool> copies_;  // by their whole moves
};

}  // namespace sgfkit::sgf
