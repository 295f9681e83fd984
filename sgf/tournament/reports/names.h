// The words for the values of a tournament, each list in the order of its enumeration.
#pragma once

#include "sgf/render/names.h"

namespace sgfkit::sgf {

/// TournamentSystem
inline constexpr auto kSystemNames =
    std::to_array<std::string_view>({"swiss", "round-robin", "mcmahon", "league", "knockout"});
/// Criterion::Kind. Those after "start-order" cannot be chosen.
inline constexpr auto kCriterionNames = std::to_array<std::string_view>(
    {"score", "wins",        "sos",   "sosos",    "sodos", "direct", "sos-1",    "sos-2",
     "cuss",  "rating",      "rank",  "category", "ext",   "exr",    "dc",       "sdc",
     "cup",   "start-order", "stage", "sts",      "sosts", "scorex", "published"});

/// TeamCriterion::Kind
inline constexpr auto kTeamCriterionNames =
    std::to_array<std::string_view>({"matches", "boards", "sos", "rating"});

/// Condition
inline constexpr auto kConditionNames =
    std::to_array<std::string_view>({"tag", "time", "overtime", "komi", "handicap", "size", "rules", "date",
                                     "moves", "listed", "group", "rematches"});

/// SequentialTest::Verdict
inline constexpr auto kTestVerdictNames =
    std::to_array<std::string_view>({"better", "not better", "undecided"});

/// RoundSource
inline constexpr auto kRoundSourceNames = std::to_array<std::string_view>({"ro", "folders", "dates"});

}  // namespace sgfkit::sgf
