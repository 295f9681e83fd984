// The standings as rows, and the remarks that go with them.
#pragma once

#include "tools/output/table.h"
#include "tools/tournament/standings.h"

namespace sgfkit::tools {

struct CrossTable {
  CrossTable(const Event& event, const Standings& standings);

  std::vector<Column> columns;
  std::vector<Row> rows;
  std::size_t first_round = 0;  ///< The column of round 1. A long match has none.
  int rounds = 0;
};

/// For an event of two players: the first's win rate in all and with each colour, and the repeated games.
std::vector<std::string> describe_match(const Event& event, const Standings& standings);

/// "Provisional: 2 games await review.", or nothing.
std::string describe_status(const Event& event);

/// The rulings, the review list with its diagrams, and the remarks.
std::string describe_rulings(const Event& event, const Style& style);

}  // namespace sgfkit::tools
