// All that the judge weighs about one game.
#pragma once

#include <optional>
#include <vector>

#include "libgo/judge/candidates.h"
#include "libgo/judge/regions.h"
#include "libgo/judge/second_finishes.h"
#include "libgo/life/layers.h"

namespace sgfkit::go {

/// The ways in which a game may have ended.
struct Possibilities {
  std::optional<StrategyResults> results;  ///< Of a game that needs finishing.
  std::optional<SecondFinishes> second;    ///< Likewise.
  std::vector<Candidate> candidates;
  std::vector<DoubtfulRegion> regions;  ///< They correct the first candidate.
};

/// The same in numbers. A matrix without rows may have no columns.
struct Evidence {
  Matrix candidates;    ///< A row of facts for each.
  Matrix points;        ///< For each point that an option is about.
  Matrix alternatives;  ///< For each option that follows another finish: which strategies agree with it.
  Matrix totals;        ///< For each sum of corrections from -kMostCorrection up, if there are finishes.

  /// A point that changes hands when another finish is followed.
  struct Link {
    int alternative = 0;
    int point = 0;
    bool gains = false;  ///< For the player from whose side the point is described.
  };
  std::vector<Link> links;

  struct Choice {
    int region = 0;
    int change = 0;
    bool is_alternative = false;
    int row = 0;  ///< Of its alternative, or else of its point.
  };
  std::vector<Choice> choices;  ///< For the options of all regions, in their order.

  std::vector<int> leads;  ///< Each candidate's margin, in points more than the first one's.
};

struct JudgeInput {
  Possibilities possibilities;
  Evidence evidence;
};

/// The position's board is left as it was.
JudgeInput gather_judge_input(FinalPosition& position);

/// Changes with any number of the evidence. A file of weights comes with that of some fixed games, so that a
/// test can tell whether they were trained on what the library now gives them.
std::uint64_t fingerprint(const Evidence& evidence);

}  // namespace sgfkit::go
