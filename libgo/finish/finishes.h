// Finishes one game in several ways. A game that is really over comes to the same count in all of them.
#pragma once

#include <array>
#include <vector>

#include "libgo/finish/counted.h"
#include "libgo/finish/finish.h"

namespace sgfkit::go {

struct Way {
  bool other_starts = false;
  bool reads_deep = true;
  Scope scope;
  std::size_t noise = 10;
  bool takes_ko = false;  ///< The last ko goes to the player who does not hold it.
};

inline constexpr std::array kWays{
    Way{.scope = {.breadth = 4, .diagonals = true}},
    Way{.other_starts = true, .scope = {.breadth = 4, .diagonals = true}},
    Way{.scope = {.breadth = 4, .approaches = true}},
    Way{.other_starts = true, .scope = {.breadth = 4, .approaches = true}},
    Way{.reads_deep = false, .scope = {.breadth = 3, .diagonals = true}},
    Way{.other_starts = true, .reads_deep = false, .scope = {.breadth = 3, .diagonals = true}},
    Way{.scope = {.breadth = 1}, .noise = 60},
    Way{.other_starts = true, .scope = {.breadth = 1}, .noise = 60},
    Way{.scope = {.breadth = 4, .diagonals = true}, .takes_ko = true}};

struct Finished : Counted {
  std::size_t seen_at_once = 0;  ///< The added moves after so many were found by a last, deeper look.
  int undefended = 0;            ///< See Finish.
  int contested = 0;
};

struct Finishes {
  Plane<Flag> dead;  ///< At the start.
  std::vector<Finished> distinct;
  std::array<std::size_t, kWays.size()> of_way{};
  std::size_t commonest = 0;
  bool has_ko = false;
  bool is_cut_short = false;  ///< The reading was so long that some ways were left out.

  const Finished& reference() const { return distinct[commonest]; }
  const Finished& by_way(std::size_t way) const { return distinct[of_way[way]]; }
};

Finishes finish_every_way(Scene& scene, const Plane<Flag>& dead);

/// One finish, with little reading.
Counted finish_quickly(Scene& scene, const Plane<Flag>& dead);

}  // namespace sgfkit::go
