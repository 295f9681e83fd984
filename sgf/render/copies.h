// Groups of copies, for people and for programs.
#pragma once

#include "sgf/analysis/merging/group_merger.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

void append_copies_header(Sink& out);

/// `number` counts the groups from 1. There are `contributions` only if the group was merged.
void append_copies(const CopyGroup& group, const Contributions& contributions, std::size_t number, Sink& out);

/// The first difference, as the kept record has it and as the copy does, and which is likelier.
std::pair<std::string, std::string> describe_moves(const MoveConflict& conflict, go::Size size);

/// "12 records more than needed, in 10 groups (…)".
std::string describe_copies(const CopyCounts& counts);

}  // namespace sgfkit::sgf
