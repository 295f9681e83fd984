// How much time the players had.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct Overtime {
  enum class Kind : std::uint8_t { None, ByoYomi, Canadian, Fischer };

  Kind kind = Kind::None;
  std::int64_t seconds = 0;  ///< Of a period, or added with each move.
  std::int64_t stones = 1;   ///< To be played in a period.
  std::int64_t most = 0;     ///< The seconds that a Fischer clock can hold, where that is known.

  std::int64_t seconds_a_move() const { return seconds / stones; }
};

struct Clock {
  std::optional<std::int64_t> main_seconds{};
  std::optional<Overtime> overtime{};
  std::string overtime_text{};  ///< As the record has it. With no `overtime`, it was not understood.

  /// The main time and what the EGF takes the overtime to be worth: 45 moves of byo-yomi, 60 of Canadian
  /// overtime, or 120 increments. Empty if either is not understood.
  std::optional<std::int64_t> adjusted_seconds() const;
};

/// "5x30 byo-yomi", "25/600 Canadian", "10 fischer", "30秒3次", "none". Empty if it cannot tell.
std::optional<Overtime> read_overtime(std::string_view text);

/// OT, and the properties that Fox and Tygem have for it.
inline constexpr std::array kOvertimeProperties{"OT", "TC", "TT", "LC", "LT"};

/// From TM and those.
Clock clock_of(const Record& record);

}  // namespace sgfkit::sgf
