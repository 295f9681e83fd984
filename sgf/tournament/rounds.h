#pragma once

#include <string_view>

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

/// The most rounds that a number in a record or a file may name.
inline constexpr int kMostRounds = 999;

enum class RoundSource : std::uint8_t { Property, Folders, Dates };

/// Gives each game a round: from a source, or without one from the first that works. Throws TournamentError
/// if the one asked for does not.
void assign_rounds(std::vector<EventGame>& all, std::optional<RoundSource> source);

/// The number in RO, else in the name of the record's folder, else 0.
int stated_round(const EventGame& game);

/// The number in "3", "Round 3" or "第三轮"; 0 unless there is one.
int round_number(std::string_view text);

}  // namespace sgfkit::sgf
