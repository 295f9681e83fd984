// The CSV files of aliases, players and a director's decisions. Each reader throws InputError.
#pragma once

#include "sgf/analysis/tournament/decisions.h"
#include "sgf/input/csv.h"

namespace sgfkit::sgf {

/// Each row holds a name, then its other spellings.
Aliases read_aliases(const TextFile& file);

/// Adds the players' spellings to `aliases`.
Roster read_roster(const TextFile& file, Aliases& aliases, Remarks& remarks);

std::vector<Decision> read_decisions(const TextFile& file, Remarks& remarks);

/// The same in two steps.
std::vector<CsvRecord> read_decision_rows(const TextFile& file, Remarks& remarks);
Decision read_decision(const CsvRecord& row, Remarks& remarks);

}  // namespace sgfkit::sgf
