// The shape around a point, in numbers that do not depend on direction or colour.
#pragma once

#include "libgo/features.h"
#include "libgo/finish/borders.h"

namespace sgfkit::go {

/// The stones and the spaces nearby as `own` sees them, and what a stone of either player would do there. The
/// board is left as it was.
ShapeFeatures describe_shape(Borders& borders, Cell cell, Color own);

}  // namespace sgfkit::go
