// What a search found.
#pragma once

#include "sgf/analysis/filter/aliases.h"
#include "sgf/analysis/search/continuations.h"
#include "sgf/render/diagram.h"
#include "sgf/render/table.h"

namespace sgfkit::sgf {

/// `size` is that of the board on which the match's next move lies.
Row match_row(const Record& record, const Aliases& aliases, const go::Match& match, go::Size size);

/// A board with a letter on each of the commonest continuations, and a line for each letter.
struct LetteredContinuations {
  LetteredContinuations(const Continuations& continuations, const go::Board& board);

  Diagram diagram;
  std::vector<std::string> legend;
};

}  // namespace sgfkit::sgf
