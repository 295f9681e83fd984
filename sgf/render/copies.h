// Groups of copies, for people and for programs.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/render/table.h"

namespace sgfkit::sgf {

std::string copies_header(Format format);

/// `number` counts the groups from 1.
void append_copies(const CopyGroup& group, std::size_t number, Format format, std::string& out);

/// "12 records more than needed, in 10 groups (…)".
std::string describe_copies(const CopyCounts& counts);

}  // namespace sgfkit::sgf
