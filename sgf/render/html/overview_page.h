#pragma once

#include "sgf/analysis/overview/overview.h"

namespace sgfkit::sgf {

struct OverviewHeading {
  std::string title;
  std::string selection;  ///< The filters, for people.
  std::string arguments;  ///< The inputs and filters, for a shell.
};

/// Charts, openings, faults and duplicates.
std::string overview_page(const Overview& overview, const OverviewHeading& heading);

}  // namespace sgfkit::sgf
