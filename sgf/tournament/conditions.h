// What an event asks of a game before it counts.
#pragma once

#include <vector>

#include "sgf/analysis/common/clock.h"
#include "sgf/analysis/filter/filter.h"

namespace sgfkit::sgf {

/// Why a game does not count. Those from Listed on are about the league, and not the record.
enum class Condition : std::uint8_t {
  Tag,
  Time,
  Overtime,
  Komi,
  Handicap,
  Size,
  Rules,
  Date,
  Moves,
  Listed,
  Group,
  Rematches
};

/// Whatever is left empty asks nothing. A record that does not say what is asked fails.
struct Conditions {
  std::string tag{};  ///< In a comment or the game's name, in any letter case.
  Range<std::int64_t> seconds{};
  Range<std::int64_t> overtime{};    ///< Seconds a move.
  std::optional<go::Amount> komi{};  ///< Of an even game. With a handicap it is at most half a point.
  Range<int> handicap{};
  std::optional<go::Size> size{};
  std::string rules{};  ///< The name of a preset.
  Range<Date> date{};
  Range<int> moves{};
};

/// The stones, or 1 for HA[1] in a game without komi.
int handicap_of(const Record& record);

/// Whether a game with a handicap, or without, has the komi of an event.
bool fits_komi(go::Amount komi, int handicap, go::Amount even);

std::vector<Condition> find_unmet(const Record& record, const Conditions& conditions);

}  // namespace sgfkit::sgf
