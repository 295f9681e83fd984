// A time limit is the main time, and then any clauses of overtime.
#include "sgf/record/phrases/scanner.h"

namespace sgfkit::sgf {
namespace {

constexpr std::string_view kPeriods = "times|periods|period|次|回|회";
constexpr std::string_view kTimes = "x|*|×";
constexpr std::string_view kByoyomi =
    "byoyomi|byo-yomi|byo yomi|overtime|fischer|increment|读秒|讀秒|秒読み|초읽기|加秒";
constexpr std::string_view kMove = "moves|move|mv|stones|手|步|수";

constexpr auto kTimeUnits = std::to_array<std::pair<std::string_view, std::int64_t>>({
    {"days|day|d|天", 86'400},
    {"hours|hour|hrs|hr|h|个小时|小时|小時|時間|시간", 3600},
    {"minutes|minute|mins|min.|min|m|分钟|分鐘|分|분", 60},
    {"seconds|second|secs|sec.|sec|s|秒钟|秒|초", 1},
});

struct TimeSpan {
  std::int64_t seconds = 0;
  std::int64_t unit = 0;
};

// One number and its unit.
std::optional<TimeSpan> take_span(Scanner& words) {
  return words.attempt([&]() -> std::optional<TimeSpan> {
    const std::optional<go::Amount> number = words.take("半") ? go::Amount(0.5) : words.take_number();
    const bool has_half = number && words.take("个半");
    for (const auto& [names, unit] : kTimeUnits) {
      if (!number || !words.take(names)) continue;
      const bool adds_half = has_half || words.take("半|반");
      return TimeSpan{(number->hundredths() + (adds_half ? 50 : 0)) * unit / 100, unit};
    }
    return std::nullopt;
  });
}

bool take_count(Scanner& words, std::string_view after) {
  return words.attempt([&] { return words.take_digits() && words.take(after); });
}

// "30s/move", "1 move/30s", "30秒1步", "每手30秒".
bool take_time_for_each_move(Scanner& words) {
  const auto time_first = [&] {
    if (!take_span(words)) return false;
    if (words.take("/|per|a")) words.take_digits();
    return words.take(kMove) || take_count(words, kMove) || words.take("一步|一手");
  };
  const auto move_first = [&] {
    if (!words.take("每手|每步|一手|매수") && !take_count(words, kMove)) return false;
    words.take("/|per|in");
    return take_span(words) || words.take("minute|min");
  };
  return words.attempt(time_first) || words.attempt(move_first);
}

// "5x1m", "30s x 3", "60秒读秒3次", "10次1分", "1m byoyomi", "25/10m".
bool take_periods(Scanner& words) {
  const auto count_first = [&] {
    if (!take_count(words, kTimes) && !take_count(words, kPeriods) && !take_count(words, "/")) return false;
    words.take("of");
    return take_span(words) || words.take_digits();
  };
  const auto time_first = [&](bool is_named) {
    if (!take_span(words)) return false;
    is_named |= words.take(kByoyomi);
    return take_count(words, kPeriods) ||
           words.attempt([&] { return words.take(kTimes) && words.take_digits(); }) || is_named;
  };
  return words.attempt([&] {
    const bool is_named = words.take(kByoyomi);
    words.take(":");
    return words.attempt(count_first) || time_first(is_named);
  });
}

bool take_overtime(Scanner& words) {
  if (!take_time_for_each_move(words) && !take_periods(words)) return false;
  words.take(kByoyomi);
  words.take("max|canadian");
  return true;
}

// Its units fall from left to right. Seconds after a space may as well be the overtime.
std::optional<std::int64_t> take_main_time(Scanner& words) {
  if (const std::optional<std::int64_t> clock = words.attempt([&]() -> std::optional<std::int64_t> {
        std::int64_t seconds = 0;
        for (int part = 0; part < 3; ++part) {
          const auto digits = part == 0 || words.take(":") ? words.take_digits() : std::nullopt;
          if (!digits || (part > 0 && digits->value >= 60)) return std::nullopt;
          seconds = seconds * 60 + digits->value;
        }
        return seconds;
      }))
    return clock;
  std::optional<TimeSpan> total = take_span(words);
  const auto take_smaller = [&] {
    const bool is_joined = words.is_joined();
    if (Scanner ahead = words; take_overtime(ahead)) return false;
    const std::optional<TimeSpan> next = take_span(words);
    if (!next || next->unit >= total->unit || (next->unit == 1 && !is_joined)) return false;
    total = {total->seconds + next->seconds, next->unit};
    return true;
  };
  while (total && words.attempt(take_smaller)) continue;
  return total ? std::optional(total->seconds) : std::nullopt;
}

// "60 + 10/25" is the minutes of the main time, and then those for so many stones.
std::optional<TimePhrase> take_minutes_and_stones(Scanner& words) {
  const std::optional<Scanner::Digits> minutes = words.take_digits();
  if (!minutes || !words.take("+") || !take_count(words, "/") || !words.take_digits()) return std::nullopt;
  return TimePhrase{std::int64_t{minutes->value} * 60, true};
}

std::optional<TimePhrase> take_time_limit(Scanner& words) {
  if (words.take("none|no limit|unlimited|不限时|无限制|無制限|무제한|なし")) return TimePhrase();
  if (const auto phrase = words.attempt([&] { return take_minutes_and_stones(words); })) return phrase;
  while (
      words.take("main time|each|每方|双方|各|限制时间|限时|保留时间|基本时间|持ち時間|持時間|제한시간|각|:"))
    continue;

  TimePhrase phrase{0, take_time_for_each_move(words)};
  if (!phrase.has_overtime) {
    phrase.seconds = take_main_time(words);
    words.take("each|per player|per side|main time");
    words.take("absolute|sudden death|包干|切れ負け");
  }
  // "30s, 10x1m" is a time for each move that does not say so.
  if (!phrase.seconds || (*phrase.seconds > 0 && *phrase.seconds < 60))
    return phrase.seconds ? std::optional(phrase) : std::nullopt;
  const auto take_clause = [&] {
    const bool is_added = words.take("+|/|plus|then|with");
    if (!is_added && words.take(",|;")) words.take("then");
    const bool has_bracket = words.take("(|{");
    return (take_overtime(words) || (is_added && take_span(words))) && (!has_bracket || words.take(")|}"));
  };
  while (words.attempt(take_clause)) phrase.has_overtime = true;
  return phrase;
}

}  // namespace

Phrase<TimePhrase> read_time_phrase(std::string_view text) {
  Scanner words(text);
  const std::optional<std::int64_t> alone = words.attempt([&] {
    const std::optional<TimeSpan> span = take_span(words);
    return span && words.at_end() ? std::optional(span->seconds) : std::nullopt;
  });
  return words.finish(alone ? TimePhrase{alone} : take_time_limit(words));
}

std::optional<std::int64_t> read_duration(std::string_view text) {
  Scanner words(text);
  return words.finish(take_main_time(words)).value;
}

}  // namespace sgfkit::sgf
