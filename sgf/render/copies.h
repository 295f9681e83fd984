// Groups of copies, for people and for programs.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

void append_copies_header(Sink& out);

/// `number` counts the groups from 1.
void append_copies(const CopyGroup& group, std::size_t number, Sink& out);

/// "12 records more than needed, in 10 groups (…)".
std::string describe_copies(const CopyCounts& counts);

}  // namespace sgfkit::sgf
