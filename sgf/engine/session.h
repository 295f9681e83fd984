// One game put to a GTP engine.
#pragma once

#include "sgf/analysis/audit/verdict.h"
#include "sgf/engine/gtp.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

inline constexpr std::string_view kKomiIsMissing = "the record has no komi; --komi gives one";

/// The steps before White's first stone, if they put down the handicap and nothing else; otherwise 0.
std::size_t handicap_steps(const Record& record);

/// What GNU Go must be started with to play by some rules, since it cannot be told them later. Empty for the
/// rules that it has anyway.
std::string gnu_go_flags(const go::Rules& rules);

bool is_gnu_go(GtpEngine& engine, GtpEngine::Deadline deadline);

/// `ours` has the points that the rules give for things other than the board, which few engines know of.
/// Throws EngineError.
EngineOpinion ask_engine(GtpEngine& engine, GtpEngine::Deadline deadline, const Record& record,
                         const Scoring& ours);

/// The rules as KataGo takes them. It has no stones for passes, and the compensation goes into the komi.
std::string kata_rules(const go::Rules& rules);

}  // namespace sgfkit::sgf
