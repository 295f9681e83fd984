// How games begin, with symmetries and transpositions merged.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "sgf/analysis/common/outcomes.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct OpeningScope {
  go::Size size;
  std::size_t depth = 8;

  /// Each corner counts by itself, shown at the top right with the first player there as Black.
  bool corners = false;

  /// A line that reaches a position which is listed elsewhere has its continuations all the same.
  bool follows_transpositions = false;
};

struct OpeningUse {
  Outcomes black;
  Outcomes own;        ///< For the player whose side is taken; without games if nobody's is.
  int first_year = 0;  ///< 0 if no game has a date.
  int last_year = 0;

  void merge(const OpeningUse& other);
};

/// A move of the tree. Its counts are of all games that played it in that position, by whatever order they
/// came.
struct OpeningNode {
  go::Move move;
  OpeningUse use;
  bool transposes = false;              ///< It leads to a position whose continuations are listed elsewhere.
  std::vector<OpeningNode> children{};  ///< The most played first.
};

class OpeningTree {
 public:
  /// Ignores games on other boards, and those with setup stones.
  void add(const Record& record, const OpeningScope& scope, go::Color side = go::Color::None);
  void merge(const OpeningTree& other);

  std::int64_t sequences() const { return all_.black.games; }

  /// The root has no move. Moves with fewer than `least` games are left out.
  OpeningNode unfold(const OpeningScope& scope, std::int64_t least) const;

 private:
  /// From one position to the next, each by the least of its hashes.
  struct Step {
    std::uint64_t from;
    std::uint64_t to;
    bool operator==(const Step&) const = default;
  };
  struct StepHash {
    std::size_t operator()(const Step& step) const {
      return static_cast<std::size_t>(step.from * 31 + step.to);
    }
  };

  void add_sequence(const std::vector<go::Move>& moves, const OpeningScope& scope, const OpeningUse& use);

  std::unordered_map<Step, OpeningUse, StepHash> steps_;
  OpeningUse all_;
};

}  // namespace sgfkit::sgf
