#pragma once

#include "sgf/analysis/overview/overview.h"

namespace sgfkit::sgf {

/// Charts, openings, faults and duplicates.
std::string overview_page(const Overview& overview, std::string_view title);

}  // namespace sgfkit::sgf
