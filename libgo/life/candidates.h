// The margins that a game may have come to, each with the evidence for it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "libgo/life/status.h"
#include "sgfkit/go/ending.h"

namespace sgfkit::go {

/// The ways of arriving at a margin. The first finishes nothing; the last gives the last ko to the other
/// player.
inline constexpr std::size_t kMethods = 9;

struct Candidate {
  Score score;
  std::vector<AddedMove> added;
  std::vector<Point> dead;  ///< On the game's last position.

  std::array<bool, kMethods> found_by{};  ///< With the likeliest dead stones.
  bool needs_other_deaths = true;         ///< Only less likely dead stones lead to it.
  float status_odds = 0;  ///< The probability of all verdicts on life and death that lead to it.
  int undefended = 0;     ///< Of the smoothest finish that leads to it; see Finish.
  int contested = 0;
};

/// A last position, and the net's view of it.
struct Scene {
  Scene(const Game& played, Color turn, const Terms& agreed, const Net& net, int looks = kMostLooks);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  const Game& game;
  Color to_move;
  Terms terms;
  Grid grid;
  ReadingBoard board;
  Graph graph;
  Status status;

  bool passed = false;      ///< The players ended it themselves, so it is counted as it stands.
  Plane<Color> owner;       ///< By flood fill, with the likeliest dead stones.
  std::vector<Cell> leaks;  ///< Points that look like someone's, and that the other can still reach.
  bool has_ko = false;

  /// So much is open that playing it out would mean playing the game.
  bool is_far_from_over() const;
};

bool ends_with_pass(const Game& game);

/// At least one, the likeliest dead stones first. The scene's board is left as it was.
std::vector<Candidate> find_candidates(Scene& scene);

/// For training: the likeliest dead stones that lead to a known margin, if any do.
std::optional<Candidate> explain_margin(Scene& scene, Amount margin);

}  // namespace sgfkit::go
