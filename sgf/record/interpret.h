#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Fills `record.info` from the header, dialects and options. Returns false if this is no Go game, or has no
/// board to be played on.
bool interpret(const ReadOptions& options, Record& record);

}  // namespace sgfkit::sgf
