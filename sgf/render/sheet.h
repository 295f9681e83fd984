// The sum, as a referee would write it.
#pragma once

#include <string>
#include <vector>

#include "sgfkit/go/score.h"

namespace sgfkit::sgf {

struct SheetLine {
  std::string_view name;  ///< For JSON.
  std::string_view label;
  go::PerColor<go::Amount> points;
};

/// Every line, the total last.
std::vector<SheetLine> sheet_lines(const go::Score& score);

/// The lines that say something: the territory, the total, and those that are not zero.
std::vector<SheetLine> shown_lines(const go::Score& score);

std::string format_sheet(const go::Score& score);

}  // namespace sgfkit::sgf
