#pragma once

#include <string_view>

#include "tools/tournament/event.h"

namespace sgfkit::tools {

/// The most rounds that a number in a record or a file may name.
inline constexpr int kMostRounds = 999;

/// Gives each game a round. `source` is "ro", "folders" or "dates", or empty for the first of those that
/// works. Throws UsageError if the one asked for does not.
void assign_rounds(std::vector<Bout>& bouts, std::string_view source);

/// The number in "3", "Round 3" or "第三轮"; 0 unless there is one.
int round_number(std::string_view text);

}  // namespace sgfkit::tools
