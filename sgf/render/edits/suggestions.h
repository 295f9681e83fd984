// Corrections of a game, and the commands that make them.
#pragma once

#include "sgf/analysis/editing/slips.h"
#include "sgf/render/json.h"

namespace sgfkit::sgf {

/// The list `suggestions`.
void add_suggestions(const Record& record, std::span<const Suggestion> suggestions, JsonLine& line);

/// Indented lines for the likeliest few, or one that says that there is none.
std::string describe_suggestions(const Record& record, std::span<const Suggestion> suggestions);

}  // namespace sgfkit::sgf
