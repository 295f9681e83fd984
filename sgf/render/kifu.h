// Figures with numbered moves, as books print them.
#pragma once

#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// SVG of the position before move `first`, and the moves up to `last` with their numbers.
std::string draw_kifu(const Record& record, int first, int last);

/// The game's header and those moves in figures of `each` moves, for the body of an HTML page. It begins a
/// new sheet of paper.
std::string kifu_section(const Record& record, int first, int last, int each);

}  // namespace sgfkit::sgf
