// The CSV files of players and of a director's decisions. Each reader throws InputError.
#pragma once

#include "sgf/text/csv.h"
#include "sgf/tournament/decisions.h"

namespace sgfkit::sgf {

/// Adds the players' spellings to `aliases`.
Roster read_roster(const TextFile& file, Aliases& aliases, Remarks& remarks);

std::vector<Decision> read_decisions(const TextFile& file, Remarks& remarks);

/// The same in two steps.
std::vector<CsvRecord> read_decision_rows(const TextFile& file, Remarks& remarks);
Decision read_decision(const CsvRecord& row, Remarks& remarks);

}  // namespace sgfkit::sgf
