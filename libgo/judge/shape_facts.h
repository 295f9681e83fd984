// The shape around a point, in numbers that do not depend on direction or colour.
#pragma once

#include "libgo/finish/borders.h"
#include "libgo/judge/facts.h"

namespace sgfkit::go {

/// The stones and the spaces nearby as `own` sees them, and what a stone of either player would do there. The
/// board is left as it was.
void add_shape(Borders& borders, Cell cell, Color own, Facts& facts);

}  // namespace sgfkit::go
