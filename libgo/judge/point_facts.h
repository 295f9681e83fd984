// What the judge is told about one point of a spot.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "libgo/counting/groups.h"
#include "libgo/judge/facts.h"
#include "libgo/judge/spots.h"

namespace sgfkit::go {

class PointDescriber {
 public:
  PointDescriber(Scene& scene, const Finishes& finishes, LastBoard& last);

  /// The player from whose side a point is described: its owner, or the likelier one.
  Color side(Cell cell) const;

  /// An added stone is described with the stone left out.
  Facts describe(Cell cell, bool is_disputed);

 private:
  using Known = std::unordered_map<int, std::optional<Zone>>;  // by chain and level of reading

  void add_role(Cell cell, bool is_disputed, Facts& facts) const;

  void add_views(Cell cell, Facts& facts) const;
  void add_reading(Borders& borders, Cell cell, bool is_left_out, Known& known, Facts& facts) const;
  bool replay_without(int index);

  Scene& scene_;
  const Finishes& finishes_;
  LastBoard& last_;
  Graph last_graph_;
  Status last_status_;
  Plane<int> eyes_;
  Plane<Flag> everything_;
  Attacks attacks_;
  Borders first_;  // on the scene's board
  Known known_;
};

}  // namespace sgfkit::go
