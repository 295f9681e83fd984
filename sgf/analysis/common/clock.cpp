#include "sgf/analysis/common/clock.h"

#include <vector>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// A number in a clock's description, with what the words around it say.
struct ClockNumber {
  std::int64_t value = 0;  ///< In seconds, if it has a unit.
  bool is_time = false;
  bool is_added = false;
};

std::int64_t unit_at(std::string_view words) {
  const std::string_view name = words.substr(0, text::skip(words, 0, text::is_letter));
  if (text::is_one_of(name, {"s", "sx", "sec", "secs", "second", "seconds"}) || words.starts_with("秒") ||
      words.starts_with("초"))
    return 1;
  if (text::is_one_of(name, {"m", "min", "mins", "minute", "minutes"}) || words.starts_with("分") ||
      words.starts_with("분"))
    return 60;
  if (text::is_one_of(name, {"h", "hour", "hours"})) return 3600;
  return text::is_one_of(name, {"d", "day", "days"}) ? 86'400 : 0;
}

std::vector<ClockNumber> clock_numbers(std::string_view words) {
  const auto is_other = [](char c) { return !text::is_digit(c); };
  std::vector<ClockNumber> numbers;
  for (std::size_t at = text::skip(words, 0, is_other); at < words.size();
       at = text::skip(words, at, is_other)) {
    const std::size_t end = text::skip(words, at, [](char c) { return text::is_digit(c) || c == '.'; });
    const std::int64_t unit = unit_at(text::trim(words.substr(end)));
    const go::Amount amount = go::Amount::parse(words.substr(at, end - at)).value_or(go::Amount());
    numbers.push_back({amount.hundredths() * std::max<std::int64_t>(unit, 1) / 100, unit != 0,
                       text::trim(words.substr(0, at)).ends_with('+')});
    at = end;
  }
  return numbers;
}

std::optional<Overtime> read_periods(std::string_view words, const std::vector<ClockNumber>& numbers) {
  // The servers write the count first: 5x30, 25/600.
  if (numbers.size() != 2 || (numbers[0].is_time && numbers[1].is_time)) return std::nullopt;
  const std::int64_t seconds = numbers[numbers[0].is_time ? 0 : 1].value;
  const std::int64_t count = numbers[numbers[0].is_time ? 1 : 0].value;
  if (count == 0 || seconds == 0) return Overtime();
  const bool has_periods = text::contains_any(words, {"x", "*", "×", "period", "次", "回", "회"});
  if (has_periods && !text::contains(words, "canad")) return Overtime{Overtime::Kind::ByoYomi, seconds};
  if (!text::contains_any(words, {"canad", "/", "stone", "moves"}) || seconds < count) return std::nullopt;
  return Overtime{Overtime::Kind::Canadian, seconds, count};
}

}  // namespace

std::optional<std::int64_t> Clock::adjusted_seconds() const {
  if (!main_seconds || (!overtime && !overtime_text.empty())) return std::nullopt;
  const Overtime extra = overtime.value_or(Overtime());
  constexpr std::array kMoves{0, 45, 60, 120};
  return *main_seconds + kMoves[static_cast<std::size_t>(extra.kind)] * extra.seconds / extra.stones;
}

std::optional<Overtime> read_overtime(std::string_view text) {
  const std::string words = plain_words(text);
  if (text::is_one_of(words, {"none", "no", "0", "-", "absolute", "sudden death"}) ||
      words.starts_with("no "))
    return Overtime();
  const std::vector<ClockNumber> numbers = clock_numbers(words);
  if (numbers.empty()) return std::nullopt;
  if (text::contains_any(words, {"fischer", "fisher", "increment", "加秒", "피셔"}) ||
      (numbers.size() == 1 && numbers[0].is_added)) {
    const auto added = std::ranges::find_if(numbers, &ClockNumber::is_added);
    if (added == numbers.end() && numbers.size() > 1 && !text::contains_any(words, {"max", "up to"}))
      return std::nullopt;
    const bool has_most =
        numbers.size() > 1 && text::contains_any(words, {"max", "up to"}) && !numbers.back().is_added;
    return Overtime{Overtime::Kind::Fischer, (added != numbers.end() ? *added : numbers[0]).value, 1,
                    has_most ? numbers.back().value : 0};
  }
  if (numbers.size() == 1 && !text::contains(words, "canad") &&
      (numbers[0].is_time || text::contains_any(words, {"byo", "simple", "move"})))
    return Overtime{Overtime::Kind::ByoYomi, numbers[0].value};
  return read_periods(words, numbers);
}

Clock clock_of(const Record& record) {
  const auto text_of = [&](std::string_view name) {
    const syntax::Value* const value = record.header.find(syntax::key(name));
    return value == nullptr ? "" : std::string(text::trim(syntax::simple_text(record.tree.raw(value->span))));
  };
  Clock clock{.main_seconds = record.info.seconds, .overtime_text = text_of("OT")};
  for (const auto& [count, seconds] : {std::pair{"TC", "TT"}, {"LC", "LT"}}) {
    if (clock.overtime_text.empty() && text::to_number(text_of(count)) && text::to_number(text_of(seconds)))
      clock.overtime_text = text_of(count) + 'x' + text_of(seconds);
  }
  clock.overtime = read_overtime(clock.overtime_text);
  return clock;
}

}  // namespace sgfkit::sgf
