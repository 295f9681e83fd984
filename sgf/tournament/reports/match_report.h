// An engine match in each format.
#pragma once

#include "sgf/render/table.h"
#include "sgf/tournament/engine_match.h"

namespace sgfkit::sgf {

/// A row for each pair. As text, one pair is told in sentences, and more than two players also get a matrix.
std::string match_table(const EngineMatch& match, const std::optional<SequentialTest>& test, Format format);

/// The games that were counted, left undecided, or contradicted by their boards.
std::string describe_findings(const EngineMatch& match);

}  // namespace sgfkit::sgf
