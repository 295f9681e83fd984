// What an edit did, or would do.
#pragma once

#include "sgf/analysis/editing/editor.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// As text or JSON; nothing for a record that stays as it is.
void append_edit(const Record& record, const Edited& edited, Sink& out);

/// With the game's name and a line break.
std::string describe_refusal(const Record& record, const Edited& edited);

}  // namespace sgfkit::sgf
