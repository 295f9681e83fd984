// What was played next, in the games that match.
#pragma once

#include <map>
#include <vector>

#include "libgo/pattern.h"
#include "sgf/analysis/common/outcomes.h"

namespace sgfkit::sgf {

struct Continuation {
  go::Move move;
  Outcomes outcomes;  ///< For the side that is taken, or else whoever has the pattern's black stones.
};

class Continuations {
 public:
  /// The matches of one game, in which each next move counts once.
  void add(std::span<const go::PatternMatch> matches, const std::optional<Result>& result,
           go::Color side = go::Color::None);
  void merge(const Continuations& other);

  /// The commonest first.
  std::vector<Continuation> result() const;
  const Outcomes& all() const { return all_; }

 private:
  std::map<std::pair<go::Point, go::Color>, Outcomes> moves_;
  Outcomes all_;
};

}  // namespace sgfkit::sgf
