// The count of a game under the `cleanup` rule, as KataGo's rules page defines it. Nothing in it is judged.
#pragma once

#include <optional>

#include "sgfkit/go/score.h"

namespace sgfkit::go {

/// Empty unless the game has run through its phases, or every point is pass-alive. Every chain must have a
/// liberty.
std::optional<Score> count_played_out(const Game& game, Color to_move, const Terms& terms);

}  // namespace sgfkit::go
