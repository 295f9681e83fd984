#pragma once

#include "libgo/pattern.h"
#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

/// Reads a pattern drawn with X O x o . * and, for edges, | - +. Throws InputError.
go::Pattern read_diagram(const TextFile& file);

}  // namespace sgfkit::sgf
