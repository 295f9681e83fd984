#include "sgf/record/dates.h"

#include <array>

#include "sgf/record/words.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// As much of a date as the calendar has.
std::optional<Days> make_date(int year, int month, int day) {
  const Date whole{year, month, month == 0 ? 0 : day};
  for (const Date date : {whole, Date{year, month}, Date{year}}) {
    if (Date::parse(date.to_string()) == date) return Days{date, date, date != whole};
  }
  return std::nullopt;
}

/// An entry after the first: a whole date, or the end of one.
std::optional<Date> continue_list(const Date& previous, std::string_view entry) {
  if (entry.size() != 2 && entry.size() != 5) return Date::parse(entry);
  const std::size_t kept = entry.size() == 2 && previous.day != 0 ? 7 : 4;
  return Date::parse(previous.to_string().substr(0, kept) + '-' + std::string(entry));
}

struct Number {
  int value = 0;
  std::size_t digits = 0;
  bool is_month = false;  // it was a name
};

// The numbers and month names in a text, without any time of day.
std::vector<Number> find_numbers(std::string_view words) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  std::vector<Number> numbers;
  for (std::size_t at = 0; at < words.size();) {
    const bool numeric = text::is_digit(words[at]);
    const std::size_t end =
        std::max(text::skip(words, at, numeric ? text::is_digit : text::is_letter), at + 1);
    const std::string_view token = words.substr(at, end - at);
    const bool in_time = text::peek(words, end) == ':' || (at > 0 && words[at - 1] == ':');
    const auto month =
        std::ranges::find_if(kMonths, [&](std::string_view name) { return name.starts_with(token); });
    if (numeric && (!in_time || words.starts_with(std::string(words.substr(0, 4)) + ':'))) {
      numbers.push_back({text::to_number(token).value_or(0), token.size()});
    } else if (token.size() >= 3 && month != kMonths.end()) {
      numbers.push_back({static_cast<int>(month - kMonths.begin()) + 1, 2, true});
    }
    at = end;
  }
  return numbers;
}

int era_start(std::string_view words) {
  constexpr std::array<std::pair<std::string_view, int>, 6> kEras{
      {{"明治", 1867}, {"大正", 1911}, {"昭和", 1925}, {"平成", 1988}, {"令和", 2018}, {"民國", 1911}}};
  const auto era =
      std::ranges::find_if(kEras, [&](const auto& each) { return words.starts_with(each.first); });
  return era == kEras.end() ? 0 : era->second;
}

std::optional<Days> find_date(std::string_view words) {
  std::vector<Number> numbers = find_numbers(words);
  if (numbers.empty()) return std::nullopt;
  if (era_start(words) != 0 && numbers[0].digits <= 2) numbers[0] = {numbers[0].value + era_start(words), 4};
  if (const int packed = numbers[0].value; numbers[0].digits == 8) {
    return make_date(packed / 10000, packed / 100 % 100, packed % 100);
  }
  if (numbers.size() == 1 && numbers[0].digits == 3 && (words.starts_with("ca") || words.ends_with("ad")))
    return make_date(numbers[0].value, 0, 0);

  const auto year = std::ranges::find(numbers, 4U, &Number::digits);
  if (year == numbers.end() || year->value < 100) return std::nullopt;
  const auto index = static_cast<std::size_t>(year - numbers.begin());
  const auto part = [&](std::size_t at) {
    return at < numbers.size() && numbers[at].digits <= 2 ? numbers[at].value : 0;
  };
  if (numbers.size() == 2 && index == 0 && part(1) > 12) return make_date(year->value, 0, 0);  // "1832-40"
  if (index == 0 || (part(index + 1) != 0 && !numbers[index - 1].is_month && index == 1)) {
    return make_date(year->value, part(index + 1), part(index + 1) == 0 ? 0 : part(index + 2));
  }
  if (index == 1) return make_date(year->value, part(0), 0);

  const Number& one = numbers[index - 2];
  const Number& two = numbers[index - 1];
  // Dots between the numbers are the European custom, with the day first.
  const bool month_first = one.is_month || (!two.is_month && two.value > 12);
  const bool day_first =
      two.is_month || one.value > 12 || one.value == two.value || text::contains(words, ".");
  if (month_first) return make_date(year->value, one.value, two.value);
  return day_first ? make_date(year->value, two.value, one.value) : make_date(year->value, 0, 0);
}

}  // namespace

std::optional<Days> parse_date_list(std::string_view text) {
  std::size_t comma = text.find(',');
  const std::optional<Date> first = Date::parse(text.substr(0, comma));
  std::optional<Date> last = first;
  while (last && comma != text::kNowhere) {
    text.remove_prefix(comma + 1);
    comma = text.find(',');
    last = continue_list(*last, text::trim(text.substr(0, comma)));
  }
  if (!first || !last) return std::nullopt;
  return Days{*first, *last};
}

std::optional<Days> read_date_phrase(std::string_view text) {
  std::string range(text.substr(0, 100));
  for (const std::string_view dash : {"..", "~", "～", " to "}) text::replace_all(range, dash, ",");
  if (const std::optional<Days> days = parse_date_list(range); days && text.size() <= 100) return days;
  std::string words = plain_words(text);
  text::replace_all(words, "元年", "1年");
  return find_date(words);
}

}  // namespace sgfkit::sgf
