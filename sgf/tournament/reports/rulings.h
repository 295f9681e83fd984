// The words for how the games of a tournament were decided.
#pragma once

#include "sgf/render/diagram.h"
#include "sgf/render/sink.h"
#include "sgf/tournament/tournament.h"

namespace sgfkit::sgf {

/// The name that the pairing file or most records give the event.
std::string title_of(const Event& event);

/// "Round 2, Ada – Tomas (r2/b1.sgf)". Printable.
std::string title_of(const EventGame& game);

/// "B+3.5", "W+ by default", "both win"; empty without one.
std::string describe_result(const EventGame& game);

/// Nothing for a game that stands as it was recorded or paired.
std::string describe_ruling(const EventGame& game);
std::string describe_review(const Review& review, const EventGame& game);
std::string describe_remark(const Remark& remark);
std::string describe_error(const TournamentError& error);

/// The last position with its count; empty if the board was not kept.
std::optional<Diagram> last_diagram(const EventGame& game);

/// A row for each game, with its ruling and reviews.
void append_games(const Event& event, Sink& out);

/// What a copy of the pairing file with the results in it leaves out.
std::vector<std::string> describe_unwritten(const Event& event);

/// What is said in numbers and not game by game: the results that records filled in, the copies, and for two
/// players the first one's win rates.
std::vector<std::string> summarise_event(const Tournament& tournament);

/// All that goes below the table: that summary, the status, the rulings, the reviews with their diagrams, and
/// the remarks.
std::string describe_tournament(const Tournament& tournament, const Style& style);

}  // namespace sgfkit::sgf
