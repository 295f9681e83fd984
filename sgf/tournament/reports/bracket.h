// A knockout in words.
#pragma once

#include "sgf/tournament/knockout.h"

namespace sgfkit::sgf {

/// "Final", "Semi-finals", or "Round 3" while the bracket is not complete.
std::string round_title(const std::vector<Tie>& ties, int round);

/// For a figure of stages_reached(): "Winner", "Final", "Round 1", "Still in".
std::string describe_stage(const std::vector<Tie>& ties, go::Amount stage);

/// "B+3.5" for one game, and "2–1" for several.
std::string describe_score(const Event& event, const Tie& tie);

/// Round by round; nothing without ties.
std::string draw_bracket(const Event& event, const std::vector<Tie>& ties);

}  // namespace sgfkit::sgf
