// An engine match in each format.
#pragma once

#include "sgf/analysis/tournament/match.h"
#include "sgf/render/table.h"

namespace sgfkit::sgf {

/// A row for each pair. As text, one pair is told in sentences, and more than two players also get a matrix.
std::string match_table(const Match& match, const std::optional<SequentialTest>& test, Format format);

/// The games that were counted, left undecided, or contradicted by their boards.
std::string describe_findings(const Match& match);

}  // namespace sgfkit::sgf
