#pragma once

#include "sgf/record/findings.h"
#include "sgf/syntax/parser.h"

namespace sgfkit::sgf {

/// Turns the parser's problems into diagnostics and repairs. Returns false if a limit cut the tree short.
bool report_damage(const syntax::Tree& tree, const syntax::TreeLimits& limits, Findings& findings);

}  // namespace sgfkit::sgf
