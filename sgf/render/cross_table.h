// A tournament as rows, and in words.
#pragma once

#include "sgf/analysis/tournament/tournament.h"
#include "sgf/render/diagram.h"
#include "sgf/render/table.h"

namespace sgfkit::sgf {

struct CrossTable {
  explicit CrossTable(const Tournament& tournament);

  Row head;  ///< For its columns.
  std::vector<Row> rows;
  std::size_t first_round = 0;  ///< The column of round 1. A long match has none.
  int rounds = 0;
};

/// A game as the cross-table has it: "3+/b" is a win with Black against line 3, "3-/w2" a loss giving two
/// stones, "0+" a bye, and "3?" a game without a result.
std::string game_cell(const Standings& standings, const Standing& line, const EventGame& game);

/// The name that most records give the event.
std::string title_of(const Event& event);

/// "Round 2, Ada – Tomas (r2/b1.sgf)". Printable.
std::string title_of(const EventGame& game);

/// Nothing for a game that stands as recorded.
std::string describe_ruling(const EventGame& game);
std::string describe_review(const Review& review, const EventGame& game);
std::string describe_remark(const Remark& remark);
std::string describe_error(const TournamentError& error);

/// The last position with its count; empty if the board was not kept.
std::optional<Diagram> last_diagram(const EventGame& game);

/// For an event of two players: the first's win rate in all and with each colour, and the repeated games.
std::vector<std::string> describe_match(const Tournament& tournament);

/// "Provisional: 2 games to review, marked with !", or nothing.
std::string describe_status(const Event& event);

/// All that goes below the table: the match, the status, the rulings, the reviews with their diagrams, and
/// the remarks.
std::string describe_tournament(const Tournament& tournament, const Style& style);

}  // namespace sgfkit::sgf
