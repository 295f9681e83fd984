#include "sgf/render/edits/spreadsheet.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

// The numbers of "15-Mar-04", "3/15/2004 0:00" or "05:30:00 AM", with a month's name as its number. Nothing
// if there are other words.
std::vector<int> date_parts(std::string_view cell) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  std::string words = text::lower(cell);
  for (const std::string_view midnight :
       {" 12:00:00 am", " 12:00 am", "t00:00:00", " 00:00:00", " 0:00:00", " 00:00", " 0:00"})
    text::replace_all(words, midnight, "");
  for (const std::string_view separator : {"/", ".", ",", "-", ":", "年", "月", "日"})
    text::replace_all(words, separator, " ");
  std::vector<int> parts;
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t end =
        std::max(at + 1, text::skip(words, at, text::is_digit(words[at]) ? text::is_digit : text::is_letter));
    const std::string_view word = std::string_view(words).substr(at, end - at);
    at = end;
    if (text::is_one_of(word, {" ", "am", "pm"})) continue;
    const auto month = std::ranges::find_if(
        kMonths, [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
    if (month == kMonths.end() && !text::to_number(word)) return {};
    parts.push_back(text::to_number(word).value_or(static_cast<int>(month - kMonths.begin()) + 1));
  }
  return parts;
}

// Days since the end of 1899, as spreadsheets count them.
int serial_number(Date date) {
  const int year = date.year - (date.month <= 2 ? 1 : 0);
  return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((date.month + 9) % 12) + 2) / 5 +
         std::max(date.day, 1) - 693'900;
}

CellChange compare_date(std::string_view cell, Date date) {
  using Parts = std::vector<int>;
  const Parts parts = date_parts(cell);
  const int day = std::max(date.day, 1);
  const CellChange with_day = date.day > 0 ? CellChange::None : CellChange::Unclear;
  if (const std::optional<Date> exact = Date::parse(cell))
    return *exact == Date{date.year, date.month, day} ? with_day : CellChange::Changed;
  if (parts == Parts{date.year} && date.month == 0) return CellChange::None;
  if (parts == Parts{serial_number(date)} && date.month > 0) return CellChange::None;
  for (const int year : {date.year, date.year % 100}) {
    if (parts == Parts{year, date.month, day} || parts == Parts{day, date.month, year} ||
        parts == Parts{date.month, day, year})
      return with_day;
    if (date.day == 0 && (parts == Parts{date.month, year} || parts == Parts{year, date.month}))
      return CellChange::None;
  }
  return CellChange::Changed;
}

// A round such as "1-2" becomes "02-Jan" or a whole date of this year, and "5:30" becomes "05:30:00 AM".
bool became_date_or_time(std::string_view cell, std::string_view old) {
  const std::vector<int> before = date_parts(old);
  std::vector<int> after = date_parts(cell);
  if (before.size() < 2) return false;
  if (after.size() == 1)
    return after.front() > serial_number({1950, 1, 1}) && after.front() < serial_number({2100, 1, 1});
  const auto form = [](std::string_view text) {
    std::string signs(text);
    std::erase_if(signs, text::is_digit);
    return signs;
  };
  const bool is_time = text::contains(old, ":");
  // The same numbers in another order are a correction.
  return (form(cell) != form(old) || cell.size() != old.size()) && std::ranges::all_of(before, [&](int part) {
           const auto found = std::ranges::find_if(
               after, [&](int each) { return is_time ? each % 12 == part % 12 : each % 100 == part % 100; });
           return found != after.end() && (after.erase(found), true);
         });
}

// As a spreadsheet reads "1e5", "(3)", "5%", "$5" or "1/2", in a country with the decimal sign `point`.
std::optional<double> spreadsheet_number(std::string_view cell, char point) {
  std::string digits = text::lower(cell);
  double factor = 1;
  if (digits.starts_with('(') && digits.ends_with(')')) digits = '-' + digits.substr(1, digits.size() - 2);
  if (digits.ends_with('%')) factor = 0.01;
  for (const std::string_view sign : {"%", "$", "€", "£", "¥", "+", " ", point == '.' ? "," : "."})
    text::replace_all(digits, sign, "");
  if (digits.ends_with('-') && digits.size() > 1) digits = '-' + digits.substr(0, digits.size() - 1);
  const std::size_t mark = std::min(digits.find_first_of("e/"), digits.size());
  const std::optional<int> second = mark < digits.size() ? text::to_number(digits.substr(mark + 1)) : 0;
  if (!second || std::ranges::none_of(digits.substr(0, mark), text::is_digit)) return std::nullopt;
  factor *= text::peek(digits, mark) == '/' ? 1.0 / *second : std::pow(10.0, *second);
  double number = 0;
  bool has_point = false;
  for (const char c : std::string_view(digits).substr(0, mark).substr(digits.starts_with('-') ? 1 : 0)) {
    if (!text::is_digit(c) && (c != point || has_point)) return std::nullopt;
    factor /= has_point ? 10 : 1;
    has_point |= c == point;
    number = c == point ? number : 10 * number + (c - '0');
  }
  return (digits.starts_with('-') ? -number : number) * factor;
}

bool became_other_number(std::string_view cell, std::string_view old) {
  // Only fifteen digits are kept, and beside an exponent only three may be shown.
  const double tolerance = text::contains_any(cell, {"E+", "E-"}) || text::contains(old, "/") ? 5e-3 : 1e-14;
  for (const char point_before : {'.', ','}) {
    for (const char point_after : {'.', ','}) {
      const std::optional<double> before = spreadsheet_number(old, point_before);
      const std::optional<double> after = spreadsheet_number(cell, point_after);
      const bool is_read_alike =
          point_before == point_after || !text::contains(old, std::string(1, point_after));
      if (before && after && is_read_alike && std::abs(*before - *after) <= tolerance * std::abs(*before))
        return true;
    }
  }
  return false;
}

// Saved in an encoding that lacks some of its characters, which became question marks, or opened in another
// than UTF-8.
bool is_garbled(std::string_view cell, std::string_view old) {
  if (text::is_ascii(old)) return false;
  if (std::ranges::count(cell, '?') > std::ranges::count(old, '?')) return true;
  const std::string_view first = old.substr(text::skip(old, 0, [](char c) { return !text::is_high(c); }), 2);
  std::vector<std::string> encodings(text::guessable_encodings().begin(), text::guessable_encodings().end());
  encodings.insert(encodings.end(), {"CP1252", "CP1250", "MACINTOSH"});
  return std::ranges::any_of(encodings, [&](const std::string& encoding) {
    std::string misread;
    text::decode(first, encoding, misread);
    return text::contains(cell, misread) && !text::contains(old, misread);
  });
}

std::string ascii_part(std::string_view text) {
  std::string part(text);
  std::erase_if(part, [](char c) { return c == '?' || c == ' ' || text::is_high(c); });
  return part;
}

}  // namespace

CellChange compare_cell(std::string_view cell, std::string_view old, CellType type) {
  if (cell == old) return CellChange::None;
  if (is_garbled(cell, old))
    return ascii_part(cell) == ascii_part(old) ? CellChange::None : CellChange::Garbled;
  if (const std::optional<Date> date = type == CellType::Date ? Date::parse(old) : std::nullopt)
    return read_number(cell) && read_number(cell) == read_number(old) ? CellChange::None
                                                                      : compare_date(cell, *date);
  if (type == CellType::Number)
    return read_number(cell) && read_number(cell) == read_number(old) ? CellChange::None
                                                                      : CellChange::Changed;
  // The rank 9p is nine in the evening.
  if (type == CellType::Rank)
    return old.ends_with('p') && text::contains(cell, ":00") ? CellChange::None : CellChange::Changed;
  if (text::is_one_of(text::lower(old), {"true", "false"}) && text::lower(cell) == text::lower(old))
    return CellChange::None;
  // "202002-3-23" overflows into some far year.
  if (type == CellType::Date && Date::parse(cell).value_or(Date()).year > 2100) return CellChange::Unclear;
  const std::size_t digits = text::skip(old, 0, text::is_digit);
  const bool is_hour = digits > 0 && text::contains(cell, ":00") &&
                       text::is_one_of(text::lower(text::trim(old.substr(digits))), {"a", "p", "am", "pm"});
  return is_hour || became_other_number(cell, old) || became_date_or_time(cell, old) ? CellChange::Unclear
                                                                                     : CellChange::Changed;
}

}  // namespace sgfkit::sgf
