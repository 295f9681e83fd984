// The game information of a record, with types.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sgfkit/go/amount.h"
#include "sgfkit/go/rules.h"
#include "sgfkit/go/types.h"

namespace sgfkit::sgf {

struct Result {
  enum class Kind : std::uint8_t { Points, Resignation, Time, Forfeit, Unstated, Draw, Void };

  Kind kind = Kind::Void;
  go::Color winner = go::Color::None;
  go::Amount points{};  ///< Where `kind` is Points. A win by 0 is a win.

  /// Reads SGF's forms, "B+Resign" and "Draw" among them.
  static std::optional<Result> parse(std::string_view text);

  /// "B+3.5", "W+R", "W+T", "B+F", "B+", "0" or "Void". Throws std::invalid_argument for a win by nobody or
  /// by a negative margin.
  std::string to_string() const;

  /// Black's lead, if the game was counted.
  std::optional<go::Amount> margin() const;

  bool operator==(const Result&) const = default;
};

/// As precise as its source: `month` and `day` are 0 where unknown.
struct Date {
  int year = 0;
  int month = 0;
  int day = 0;

  /// Reads "2004", "2004-03" or "2004-03-15", if the calendar has it.
  static std::optional<Date> parse(std::string_view text);

  std::string to_string() const;
  auto operator<=>(const Date&) const = default;
};

struct Rank {
  enum class Kind : std::uint8_t { Kyu, Dan, Pro };

  Kind kind = Kind::Kyu;
  int number = 30;

  /// Reads the rank at the start of "5k", "3d*" or "9p, Meijin".
  static std::optional<Rank> parse(std::string_view text);

  std::string to_string() const;

  /// Rises by one with each rank: 1k is 0, 1d is 1, and 1p is 10.
  int level() const { return kind == Kind::Kyu ? 1 - number : kind == Kind::Dan ? number : 9 + number; }

  bool operator==(const Rank&) const = default;
};

enum class RulesSource : std::uint8_t { Record, Inferred, Option };

struct Info {
  go::Size size;
  go::RuleSet rules = go::presets().front();
  RulesSource rules_source = RulesSource::Inferred;
  std::optional<go::Amount> komi;  ///< In points.
  int handicap = 0;
  std::optional<Result> result;
  std::optional<Date> date;  ///< The first day of play.
  std::optional<Date> last_date;
  std::optional<std::int64_t> seconds;  ///< Each player's main time.
};

}  // namespace sgfkit::sgf
