// All that the judge weighs about one game.
#pragma once

#include <optional>
#include <vector>

#include "libgo/judge/candidates.h"
#include "libgo/judge/spots.h"
#include "libgo/life/layers.h"

namespace sgfkit::go {

/// The ways in which a game may have ended.
struct Possibilities {
  std::optional<Finishes> finishes;  ///< Of a game that needs finishing.
  std::vector<Candidate> candidates;
  std::vector<Spot> spots;  ///< They correct the first candidate.
};

/// The same in numbers. A matrix without rows may have no columns.
struct Evidence {
  Matrix candidates;  ///< A row of facts for each.
  Matrix points;      ///< For each point that an option is about.
  Matrix ballots;     ///< For each option that follows another finish: which finishes are for it.
  Matrix totals;      ///< For each sum of corrections from -kMostCorrection up, if there are finishes.

  /// A point that changes hands when another finish is followed.
  struct Link {
    int ballot = 0;
    int point = 0;
    bool gains = false;  ///< For the player from whose side the point is described.
  };
  std::vector<Link> links;

  struct Choice {
    int spot = 0;
    int change = 0;
    bool has_ballot = false;
    int row = 0;  ///< Of its ballot, or else of its point.
  };
  std::vector<Choice> choices;  ///< For the options of all spots, in their order.

  std::vector<int> leads;  ///< Each candidate's margin, in points more than the first one's.
};

struct Inquiry {
  Possibilities possibilities;
  Evidence evidence;
};

/// The scene's board is left as it was.
Inquiry inquire(Scene& scene);

/// Changes with any number of the evidence. A file of weights comes with that of some fixed games, so that a
/// test can tell whether they were trained on what the library now gives them.
std::uint64_t fingerprint(const Evidence& evidence);

}  // namespace sgfkit::go
