// Corrections of a game, and the commands that make them.
#pragma once

#include "sgf/analysis/editing/suggestions.h"
#include "sgf/render/json.h"

namespace sgfkit::sgf {

inline constexpr auto kChangeOptions =
    std::to_array<std::string_view>({"insert", "move", "remove"});  // MoveChange::Kind

/// The list `suggestions`.
void add_suggestions(const Record& record, std::span<const Suggestion> suggestions, JsonLine& line);

/// "move 140 was Q16, not Q17".
std::string describe_mistake(const Record& record, const Suggestion& suggestion);

/// What goes before the suggestions, or in their place.
std::string_view introduce_suggestions(const Record& record, std::span<const Suggestion> suggestions);

/// Those that are worth telling.
std::span<const Suggestion> likeliest_few(std::span<const Suggestion> suggestions);

/// Indented lines for the likeliest few, or one that says that there is none.
std::string describe_suggestions(const Record& record, std::span<const Suggestion> suggestions);

}  // namespace sgfkit::sgf
