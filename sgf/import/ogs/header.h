// The game information of a game of OGS.
#pragma once

#include "sgf/import/ogs/clock.h"

namespace sgfkit::foreign::ogs {

/// Appends a property, unless its text is blank.
void write_property(std::string_view name, std::string_view text, std::string& sgf);

/// Appends the players, the date, the place, the terms and the result. `doubts` gets what is not understood.
void write_header(const Fields& game, const TimeControl& time, std::string& sgf,
                  std::vector<std::string>& doubts);

/// Whether the outcome is a margin.
bool was_counted(const Fields& game);

}  // namespace sgfkit::foreign::ogs
