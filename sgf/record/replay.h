#pragma once

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Plays every variation of an interpreted record, reports each fault, and leaves `record.game` at the end of
/// the main line. Returns false if a limit stopped it.
bool replay(const Limits& limits, Record& record);

}  // namespace sgfkit::sgf
