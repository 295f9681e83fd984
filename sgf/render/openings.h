#pragma once

#include "sgf/analysis/search/opening_tree.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// One row for each move, depth first: indented for people, with the whole sequence for programs.
void append_openings(const OpeningNode& root, go::Size size, Sink& out);

/// A game tree with each move's figures as its comment.
std::string openings_sgf(const OpeningNode& root, go::Size size);

/// "1,204 games, Black wins 52.1%, 1933–2024".
std::string describe(const OpeningNode& node);

}  // namespace sgfkit::sgf
