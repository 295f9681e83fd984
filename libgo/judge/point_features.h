// What the judge is told about one point of a region.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "libgo/counting/groups.h"
#include "libgo/features.h"
#include "libgo/finish/borders.h"
#include "libgo/judge/regions.h"
#include "libgo/judge/second_finishes.h"

namespace sgfkit::go {

class PointDescriber {
 public:
  PointDescriber(FinalPosition& position, const StrategyResults& results, const SecondFinishes& second,
                 LastBoard& last);

  /// The player from whose side a point is described: its owner, or the likelier one.
  Color side(Cell cell) const;

  /// The role, shape, reading and ownership features, and the states of the net of life and death.
  std::vector<float> describe(Cell cell, bool is_disputed);

 private:
  using Known = std::unordered_map<int, std::optional<AttackPoints>>;  // by chain and level of reading

  RoleFeatures<kStrategies.size()> describe_role(Cell cell, bool is_disputed) const;
  OwnershipFeatures describe_ownership(Cell cell, const LifeStatus& status) const;
  auto describe_reading(Borders& borders, Cell cell, bool is_left_out, Known& known) const;
  bool replay_without(int index);

  FinalPosition& position_;
  const StrategyResults& results_;
  const SecondFinishes& second_;
  LastBoard& last_;
  Graph last_graph_;
  LifeStatus last_status_;
  Plane<int> eyes_;
  Plane<Flag> everything_;
  Attacks attacks_;
  Borders first_;  // on the position's board
  Known known_;
};

/// The stones and the spaces nearby as `own` sees them, and what a stone of either player would do there. The
/// board is left as it was.
ShapeFeatures describe_shape(Borders& borders, Cell cell, Color own);

}  // namespace sgfkit::go
