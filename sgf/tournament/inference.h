// Works out how a table was ranked from the figures that it prints.
#pragma once

#include "sgf/tournament/pairings.h"

namespace sgfkit::sgf {

struct PrintedLine {
  std::string name;
  std::vector<go::Amount> figures;
};

/// Sets the system, the starting scores and the criteria of pairings that have the lines' players and games.
/// Returns whether that gives the order of the lines.
bool infer_ranking(std::vector<PrintedLine> lines, Pairings& pairings);

}  // namespace sgfkit::sgf
