#pragma once

#include "tools/dedupe/copy_finder.h"
#include "tools/run/names.h"
#include "tools/tournament/event.h"

namespace sgfkit::tools {

/// Takes an event from its games, each ruled by itself, to where the standings can be worked out. The finder
/// must hold the games, in order. `decisions` is a path, or empty. Throws UsageError or InputError.
void settle_event(Event& event, CopyFinder& copies, std::string_view rounds_from,
                  const std::string& decisions, const Aliases& aliases);

}  // namespace sgfkit::tools
