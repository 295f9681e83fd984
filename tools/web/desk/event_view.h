#pragma once

#include "tools/web/desk/held_event.h"

namespace sgfkit::web {

/// The page's EventView: the tables, and each game with its ruling and reviews.
Json event_json(const HeldEvent& held);

}  // namespace sgfkit::web
