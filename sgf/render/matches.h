// What a search found.
#pragma once

#include "sgf/analysis/filter/aliases.h"
#include "sgf/analysis/search/continuations.h"
#include "sgf/analysis/search/frequencies.h"
#include "sgf/render/diagram.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// `size` is that of the board on which the match's next move lies.
Row match_row(const Record& record, const Aliases& aliases, const go::PatternMatch& match, go::Size size);

/// Adds, before the file, the branches that lead to a match, and how the game went for one side.
void add_branches(std::span<const int> branches, Row& row);
void add_outcome(const std::optional<Result>& result, go::Color side, Row& row);

/// A row for each continuation, for programs.
void append_continuations(const Continuations& continuations, go::Size size, Sink& out);

void append_frequencies(const Frequencies& frequencies, const Grouping& grouping, Sink& out);

/// A board with a letter on each of the commonest continuations, and a line for each letter.
struct LetteredContinuations {
  LetteredContinuations(const Continuations& continuations, const go::Board& board, bool has_side = false);

  Diagram diagram;
  std::vector<std::string> legend;
};

}  // namespace sgfkit::sgf
