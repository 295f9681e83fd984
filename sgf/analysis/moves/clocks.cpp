#include "sgf/analysis/moves/clocks.h"

#include <cmath>
#include <utility>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// No period of overtime that a clock could be set back to is taken to be longer.
constexpr double kLongestPeriod = 120;

std::optional<double> read_seconds(std::string_view text) {
  // Thousandths are commoner than an Amount allows.
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()), 6);
  const std::optional<std::int64_t> whole = text::to_number<std::int64_t>(text.substr(0, point));
  if (whole && (fraction.empty() || text::to_number(fraction)))
    return static_cast<double>(*whole) + (text.starts_with('-') ? -1 : 1) *
                                             text::to_number(fraction).value_or(0) /
                                             std::pow(10.0, fraction.size());
  const std::optional<std::int64_t> spelled = read_duration(text);
  return spelled ? std::optional(static_cast<double>(*spelled)) : std::nullopt;
}

// Where a long clock goes up a little, time is added with each move.
bool gains_time(const syntax::Tree& tree) {
  go::PerColor<std::optional<double>> last;
  for (std::size_t node = 1; node < tree.main_line; ++node) {
    for (const go::Color color : go::kPlayers) {
      const ClockReading now = read_clock(tree, node, color);
      if (!now.time_left) continue;
      if (last[color] > kLongestPeriod && now.time_left > last[color] && now.periods.value_or(0) == 0)
        return true;
      last[color] = now.time_left;
    }
  }
  return false;
}

}  // namespace

ClockReading read_clock(const syntax::Tree& tree, std::size_t node, go::Color color) {
  const bool is_black = color == go::Color::Black;
  ClockReading reading;
  for (const syntax::Value& value : tree.values_of(node)) {
    if (value.key == (is_black ? syntax::key("BL") : syntax::key("WL")))
      reading.time_left = read_seconds(text::trim(tree.raw(value.span)));
    if (value.key == (is_black ? syntax::key("OB") : syntax::key("OW")))
      reading.periods = text::to_number(text::trim(tree.raw(value.span)));
  }
  return reading;
}

Clocks::Clocks(const Record& record) : overtime_(clock_of(record).overtime.value_or(Overtime())) {
  const bool has_increment = overtime_.kind == Overtime::Kind::Fischer;
  hides_increment_ = !has_increment && gains_time(record.tree);
  // Servers differ on whether the first move gets an increment.
  if (record.info.seconds > 0 && !has_increment)
    last_.black.time_left = last_.white.time_left = static_cast<double>(*record.info.seconds);
}

std::optional<double> Clocks::spent(go::Color color, const ClockReading& now) {
  const ClockReading before = std::exchange(last_[color], now);
  if (!before.time_left || !now.time_left || hides_increment_) return std::nullopt;
  const double used = *before.time_left - *now.time_left;
  if (overtime_.kind == Overtime::Kind::Fischer) {
    const double with_increment = used + static_cast<double>(overtime_.seconds);
    const bool is_full = overtime_.most > 0 && *now.time_left >= static_cast<double>(overtime_.most);
    return with_increment >= 0 && !is_full ? std::optional(with_increment) : std::nullopt;
  }
  // A Canadian clock runs on within a period. One of byo-yomi starts again with each move.
  if (overtime_.kind == Overtime::Kind::Canadian && now.periods > 0)
    return before.periods == *now.periods + 1 && used >= 0 ? std::optional(used) : std::nullopt;
  const bool fits_a_period =
      overtime_.kind == Overtime::Kind::ByoYomi && *now.time_left <= static_cast<double>(overtime_.seconds);
  is_in_overtime_[color] |=
      used < 0 || fits_a_period ||
      (now.periods > 0 && *now.time_left <= std::max(static_cast<double>(overtime_.seconds), kLongestPeriod));
  return is_in_overtime_[color] ? std::nullopt : std::optional(used);
}

}  // namespace sgfkit::sgf
