#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sgf/record/record.h"
#include "sgf/render/diagram.h"

namespace sgfkit::sgf {

/// Any bytes as text for HTML and SVG, in content or in an attribute.
std::string escape_markup(std::string_view bytes);

/// One <svg> element, which is also a whole file. `caption` goes below the board, a line each.
std::string draw_svg(const Diagram& diagram, std::string_view title,
                     const std::vector<std::string>& caption = {});

/// A line for each kind of mark that draw_svg() makes of a count.
std::vector<std::string> explain_marks(const Diagram& diagram);

/// SVG of the position before move `first`, and the moves up to `last` with their numbers.
std::string draw_kifu(const Record& record, int first, int last);

/// The game's header and those moves in figures of `each` moves, for the body of an HTML page. It begins a
/// new sheet of paper.
std::string kifu_section(const Record& record, int first, int last, int each);

}  // namespace sgfkit::sgf
