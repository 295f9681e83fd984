// The words for the values of the analyses, each list in the order of its enumeration. Output and options
// share them.
#pragma once

#include <array>
#include <string_view>

#include "sgf/text/name_list.h"

namespace sgfkit::sgf {

/// go::Color, as a winner
inline constexpr auto kWinnerNames = std::to_array<std::string_view>({"none", "black", "white"});
/// Severity, as the gravest of a game
inline constexpr auto kVerdictNames = std::to_array<std::string_view>({"ok", "warning", "error"});
/// GameEnd
inline constexpr auto kGameEndNames = std::to_array<std::string_view>(
    {"points", "resignation", "time", "forfeit", "unstated", "draw", "void", "unknown"});
/// Scoring::Status
inline constexpr auto kStatusNames =
    std::to_array<std::string_view>({"counted", "unfinished", "skipped", "error"});
/// DeadSource
inline constexpr auto kDeadSourceNames = std::to_array<std::string_view>({"auto", "marks", "none", "given"});
/// Explanation::Kind
inline constexpr auto kExplanationNames = std::to_array<std::string_view>(
    {"swapped", "stones", "compensation", "counting", "komi", "overlooked", "rules", "rounded"});
/// go::AddedMove::Purpose
inline constexpr auto kPurposeNames = std::to_array<std::string_view>({"neutral", "defence", "ko"});
/// go::Doubt::Kind
inline constexpr auto kDoubtNames = std::to_array<std::string_view>(
    {"needless-defence", "missing-defence", "order", "ko", "lives", "dies", "as-it-stands"});
/// StatKey, but for Property
inline constexpr auto kStatKeyNames = std::to_array<std::string_view>(
    {"year", "decade", "komi", "handicap", "rank", "rank-difference", "rules", "size", "event", "opening",
     "player", "opponent", "color", "outcome", "month", "time"});
/// GroupOrder
inline constexpr auto kGroupOrderNames =
    std::to_array<std::string_view>({"key", "games", "win-rate", "length", "rating"});
/// Relation
inline constexpr auto kRelationNames = std::to_array<std::string_view>(
    {"keep", "identical", "turned", "cut", "near", "linked", "longer", "swapped"});

/// KeepReason
inline constexpr auto kKeepReasonNames =
    std::to_array<std::string_view>({"master", "whole", "legal", "colors", "true-moves", "readable", "event",
                                     "headers", "moves", "text", "first"});

/// MoveConflict::Ground
inline constexpr auto kGroundNames = std::to_array<std::string_view>({"", "legal", "shapes", "count"});
/// Contribution::Obstacle
inline constexpr auto kObstacleNames =
    std::to_array<std::string_view>({"", "damaged", "too-long", "other-game", "other-setup", "misread"});

/// Suggestion::Kind
inline constexpr auto kMistakeNames = std::to_array<std::string_view>(
    {"neighbour", "transposed", "swapped", "left-out", "copy", "twice", "elsewhere"});
/// ComparedField
inline constexpr auto kComparedFieldNames = std::to_array<std::string_view>(
    {"black", "white", "date", "komi", "handicap", "result", "winner", "moves"});

}  // namespace sgfkit::sgf
