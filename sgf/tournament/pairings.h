// An event as a pairing program has it, and how the records fit into it.
#pragma once

#include "sgf/tournament/teams.h"

namespace sgfkit::sgf {

struct Pairings {
  EventFacts facts;
  Roster roster;
  std::vector<Pairing> boards;
  StandingsOptions standings;
  TeamOptions teams;
  int planned_rounds = 0;
  std::vector<Gap> gaps;  ///< What the file leaves unclear.

  /// The last that has a board.
  int paired_rounds() const {
    return boards.empty() ? 0 : std::ranges::max(boards, {}, &Pairing::round).round;
  }
};

/// Starts the event's roster from the file's. What the director's own list says of a player goes before it,
/// except the rank, by which they were paired.
void merge_rosters(const Pairings& pairings, const Roster& listed, Event& event);

/// Makes a game of each board, with its record if there is one. The file's result stands; where it has none,
/// the record's does. A difference is up for review, unless most records have it and it decides no result. So
/// is a record without a board, which does not count, and with `needs_records` a board without a record.
void match_boards(const Pairings& pairings, bool needs_records, Event& event);

/// A game's board, with the result as it is now ruled and the file's colours. As it was, while a review is
/// open.
Pairing as_ruled(const EventGame& game);

/// A line of a published table.
struct PrintedLine {
  std::string name;
  std::vector<std::optional<go::Amount>> figures;
};

/// Sets the system, the starting scores and the criteria of pairings that have the lines' players and games.
/// Returns whether that gives the order of the lines; if not, the first criterion is the published place.
bool infer_ranking(std::vector<PrintedLine> lines, Pairings& pairings);

}  // namespace sgfkit::sgf
