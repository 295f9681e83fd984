// The audit of many games, in each format.
#pragma once

#include "sgf/analysis/audit/audit.h"
#include "sgf/render/diagram.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// How many games have each outcome, with its words, as in "3 are unsure".
std::vector<std::pair<std::size_t, std::string_view>> count_outcomes(const Audit& audit);

/// The causes that many disagreements share.
std::vector<std::string> describe_shared_causes(const Audit& audit);

/// Both, as lines.
std::string describe_audit(const Audit& audit);

/// "Ada (Black) against Tomas (White), 2004-03-15, Cup".
std::string describe_occasion(const ScoreVerdict& verdict);

/// Why the game is listed.
std::string describe_dispute(const Dispute& dispute);

/// The command that makes the correction, or nothing.
std::string mending_command(const Dispute& dispute);

/// The last position, with the count or else the last move.
Diagram disputed_board(const ScoreVerdict& verdict);

/// Under headings, with three lines for each.
std::string describe_disputes(std::span<const Dispute> disputes);

/// That, or a row for each.
void append_disputes(std::span<const Dispute> disputes, Sink& out);

}  // namespace sgfkit::sgf
