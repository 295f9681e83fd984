#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Reports each property that a node has twice, which SGF forbids. The repair joins lists and comments; of
/// other properties it keeps the first that is not blank.
void report_repeats(std::size_t node, Record& record);

}  // namespace sgfkit::sgf
