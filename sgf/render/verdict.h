// A game's count, in each format.
#pragma once

#include "sgf/analysis/audit/verdict.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// "resigned", "komi is missing, and counted as 0"; or nothing.
std::string describe_reason(const Scoring& scoring);

/// "B+3.5, sure, as recorded".
std::string summarise(const ScoreVerdict& verdict);

/// The same with other explanations, and a remark after them.
std::string summarise(const ScoreVerdict& verdict, std::span<const Explanation> explanations,
                      std::string_view remark = "");

/// "White is said to have resigned, but …". The resignation must have been checked.
std::string describe_resignation(const ScoreVerdict& verdict);

/// The summary after the game's name, with a line break.
std::string verdict_line(const ScoreVerdict& verdict);

/// What goes below that line: the players, the sum, the dead stones and the added moves.
std::string verdict_details(const ScoreVerdict& verdict, const Record& record);

void append_verdict_header(Sink& out);

/// As CSV or JSON.
void append_verdict(const ScoreVerdict& verdict, Sink& out);

/// The fields `dead`, `territory` and `unsettled`.
void add_marks(const go::Ending& ending, JsonLine& line);

}  // namespace sgfkit::sgf
