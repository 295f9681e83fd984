#include "sgf/import/ogs/clock.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "sgf/text/name_list.h"

namespace sgfkit::foreign::ogs {
namespace {

using System = TimeControl::System;

constexpr auto kSystemNames =
    std::to_array<std::string_view>({"", "none", "absolute", "simple", "fischer", "byoyomi", "canadian"});

// The server allows for a move's way through the network.
constexpr std::int64_t kLag = 2000;

}  // namespace

TimeControl::TimeControl(const Value& control) : pauses(is_true(control["pause_on_weekends"])) {
  const std::string_view name = is_given(control["system"]) ? text_of(control["system"])
                                : control.is_string()       ? text_of(control)
                                                            : text_of(control["time_control"]);
  system = sgf::find_named<System>(kSystemNames, name).value_or(System::Unknown);
  const auto take = [&](std::string_view field, double unit = 1000) -> std::int64_t {
    const double number = number_of(control[field]).value_or(-1);
    if (number >= 0 && number < (unit > 1 ? 1e8 : 1e6)) return std::llround(number * unit);
    system = System::Unknown;
    return 0;
  };
  switch (system) {
    case System::Absolute: main = take("total_time"); break;
    case System::Simple: period = take("per_move"); break;
    case System::Fischer:
      main = take("initial_time");
      period = take("time_increment");
      most = is_given(control["max_time"]) ? take("max_time") : 0;
      break;
    case System::ByoYomi:
    case System::Canadian:
      count = take(system == System::ByoYomi ? "periods" : "stones_per_period", 1);
      main = take("main_time");
      period = take("period_time");
      break;
    case System::Unknown:
    case System::None: break;
  }
}

std::string TimeControl::overtime() const {
  const std::string seconds = std::to_string(period / 1000);
  switch (system) {
    case System::Simple: return seconds + " simple";
    case System::Fischer:
      return seconds + " fischer" + (most > 0 ? ", max " + std::to_string(most / 1000) : "");
    case System::ByoYomi: return fmt::format("{}x{} byo-yomi", count, seconds);
    case System::Canadian: return fmt::format("{}/{} canadian", count, seconds);
    default: return "";
  }
}

bool PlayerClock::spend(std::int64_t time) {
  if (control_.system == System::Simple) {
    main_ = std::max<std::int64_t>(control_.period - time, 0);
    return time <= control_.period + kLag;
  }
  const std::int64_t over = time - main_;
  main_ = std::max<std::int64_t>(-over, 0);
  if (control_.system == System::Fischer) {
    main_ += control_.period;
    if (control_.most > 0) main_ = std::min(main_, control_.most);
  }
  return over <= 0 || (control_.count > 0 && control_.period > 0 ? spend_overtime(over) : over <= kLag);
}

bool PlayerClock::spend_overtime(std::int64_t time) {
  if (control_.system == System::ByoYomi) {
    const bool is_in_time = time <= count_ * period_ + kLag;
    count_ = std::max<std::int64_t>(count_ - time / period_, 1);
    return is_in_time;
  }
  const bool is_in_time = time <= period_ + kLag;
  period_ = --count_ > 0 ? std::max<std::int64_t>(period_ - time, 0) : control_.period;
  if (count_ == 0) count_ = control_.count;
  return is_in_time;
}

void PlayerClock::write(char color, std::string& sgf) const {
  const bool is_in_overtime = main_ == 0 && control_.count > 0;
  const std::int64_t tenths = ((is_in_overtime ? period_ : main_) + 50) / 100;
  std::array<char, 64> text{color, 'L', '['};
  char* end = std::to_chars(text.data() + 3, text.data() + 24, tenths / 10).ptr;
  if (tenths % 10 != 0) {
    *end++ = '.';
    *end++ = static_cast<char>('0' + tenths % 10);
  }
  if (is_in_overtime) {
    for (const char c : {']', 'O', color, '['}) *end++ = c;
    end = std::to_chars(end, end + 20, count_).ptr;
  }
  *end++ = ']';
  sgf.append(text.data(), static_cast<std::size_t>(end - text.data()));
}

}  // namespace sgfkit::foreign::ogs
