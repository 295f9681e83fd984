// The page's rulings as the file that --decisions reads, and back. The page's type Ruling has the fields.
#pragma once

#include "sgf/text/text_file.h"
#include "tools/web/desk/edited_game.h"

namespace sgfkit::web {

inline constexpr std::string_view kDecisionsName = "decisions.csv";

/// One line for each, below the header.
std::string decisions_csv(const std::vector<Json>& rulings);

/// Throws InputError.
Json read_rulings(const TextFile& file, Remarks& remarks);

}  // namespace sgfkit::web
