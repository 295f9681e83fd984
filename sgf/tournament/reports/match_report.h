// An engine match in each format.
#pragma once

#include "sgf/render/sink.h"
#include "sgf/tournament/engine_match.h"

namespace sgfkit::sgf {

/// A row for each pair. As text, one pair is told in sentences, and more than two players also get a matrix.
void append_match(const EngineMatch& match, const std::optional<SequentialTest>& test, Sink& out);

/// The games that were counted, left undecided, or contradicted by their boards.
std::string describe_findings(const EngineMatch& match);

}  // namespace sgfkit::sgf
