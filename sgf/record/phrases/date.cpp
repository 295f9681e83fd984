// A date is one day, month or year, then any further days, a time of day, and a note on its publication.
#include <algorithm>
#include <array>

#include "sgf/record/phrases/scanner.h"

namespace sgfkit::sgf {
namespace {

constexpr std::array<std::string_view, 12> kMonthNames{"january|jan.|jan",
                                                       "february|feb.|feb",
                                                       "march|mar.|mar",
                                                       "april|apr.|apr",
                                                       "may",
                                                       "june|jun.|jun",
                                                       "july|jul.|jul",
                                                       "august|aug.|aug",
                                                       "september|sept.|sept|sep.|sep",
                                                       "october|oct.|oct",
                                                       "november|nov.|nov",
                                                       "december|dec.|dec"};

constexpr std::string_view kWeekdays =
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun|星期一|星期二|"
    "星期三|"
    "星期四|星期五|星期六|星期日|星期天|周一|周二|周三|周四|周五|周六|周日|(月)|(火)|(水)|(木)|(金)|(土)|(日)"
    "|"
    "월요일|화요일|수요일|목요일|금요일|토요일|일요일|(월)|(화)|(수)|(목)|(금)|(토)|(일)";
constexpr std::string_view kSeasons = "spring|summer|autumn|fall|winter";
constexpr std::string_view kYear = "年|년";
constexpr std::string_view kMonth = "月|월";
constexpr std::string_view kDay = "日|号|號|일";
constexpr std::string_view kHalfOfDay = "am|pm|a.m.|p.m.|上午|下午|午前|午後|오전|오후";
constexpr std::string_view kTimeZones = "z|utc|gmt|jst|kst|cst|cet|cest|est|edt|pst|pdt";
constexpr std::array<std::string_view, 7> kSeparators{"-", "/", ".", ":", ",", "_", ""};

// The year before the first of each. Japan took up the Western calendar in 1873.
constexpr auto kEras = std::to_array<std::pair<std::string_view, int>>(
    {{"明治", 1867}, {"大正", 1911}, {"昭和", 1925}, {"平成", 1988}, {"令和", 2018}, {"民國|民国", 1911}});
constexpr int kFirstWesternYear = 1873;

// "(东京日日新闻10月7日至23日连载)": where and when the game was printed or broadcast, which is no day of
// play.
bool take_publication(Scanner& words) {
  constexpr std::string_view kMedia =
      "新闻|新聞|新报|新報|时报|時報|日报|日報|晚报|周报|杂志|雜誌|雑誌|电视台|教育台";
  const bool has_title = words.take("<|《|「|『");
  words.take("nhk");
  const bool has_name = words.take_name(10, kMedia);
  if (has_title && !words.take(">|》|」|』")) return false;
  if (!words.take(kMedia) && has_name && !has_title) return false;
  while (words.take_integer() || words.take("年|月|日|号|號|期|第|至|到|,|-|~|.")) continue;
  return words.take("连载|連載|登载|登載|刊登|刊载|刊載|掲載|发表|播放|播出|放送");
}

// "(全局共有14次打挂)": how often it was adjourned.
bool take_adjournments(Scanner& words) {
  words.take("全局");
  return words.take("共有|共") && words.take_integer() && words.take("次打挂|次打掛");
}

class DateGrammar {
 public:
  explicit DateGrammar(Scanner& words) : words_(words) {}

  std::optional<DatePhrase> read() {
    is_approximate_ = words_.take("circa|ca.|ca|c.|about|around|approx.|约|約");
    if (words_.take(kWeekdays)) words_.take(",");
    const std::optional<Date> first = take_date();
    if (!first || !add(*first)) return std::nullopt;
    for (const int day : further_days_) {
      if (day <= phrase_.days.back().day || !add({first->year, first->month, day})) return std::nullopt;
    }
    further_days_.clear();
    if (!words_.take(kWeekdays))
      words_.attempt([&] { return words_.take("(") && words_.take(kWeekdays) && words_.take(")"); });
    if (first->day > 0 && !words_.attempt([&] { return take_time_of_day(); })) words_.take(kHalfOfDay);
    while (words_.attempt([&] { return take_further_date(); })) continue;
    phrase_.is_vague |=
        words_.take("?|(?)|approx.|approx|頃|ごろ|左右|前后|+|..|~|and later") || is_approximate_;
    if (words_.attempt([&] { return words_.take("-|.") && words_.at_end(); })) return phrase_;
    words_.attempt([&] {
      return words_.take("(") &&
             (words_.attempt([&] { return take_publication(words_); }) || take_adjournments(words_)) &&
             words_.take(")");
    });
    return phrase_;
  }

 private:
  using MaybeDate = std::optional<Date>;

  // As much of it as the calendar has.
  bool add(Date whole) {
    for (const Date date : {whole, Date{whole.year, whole.month}, Date{whole.year}}) {
      if (Date::parse(date.to_string()) != date) continue;
      phrase_.is_impossible |= date != whole;
      phrase_.days.push_back(date);
      return true;
    }
    return false;
  }

  std::optional<int> take_part() {
    return words_.attempt([&] {
      const std::optional<Scanner::Digits> digits = words_.take_digits();
      return digits && digits->count <= 2 ? std::optional(digits->value) : std::nullopt;
    });
  }

  // Two digits are a year only where they can be no day, and then one of the last century.
  std::optional<int> take_year(bool may_be_short) {
    return words_.attempt([&]() -> std::optional<int> {
      const Scanner::Digits digits = words_.take_digits().value_or(Scanner::Digits());
      if (digits.count == 4 || (digits.count == 3 && (words_.take("ad|ce") || is_approximate_)))
        return digits.value;
      return may_be_short && digits.count == 2 && digits.value > 31 ? std::optional(1900 + digits.value)
                                                                    : std::nullopt;
    });
  }

  std::optional<int> take_month_name() {
    for (int month = 1; const std::string_view names : kMonthNames) {
      if (words_.take(names)) return month;
      ++month;
    }
    return std::nullopt;
  }

  std::optional<int> take_day_number() {
    const std::optional<int> day = take_part();
    if (day) words_.take("st|nd|rd|th");
    // "5-6 October 2005", "October 5 and 6, 2005".
    const auto take_further_day = [&] {
      const std::optional<int> further = words_.take("-|~|,|&|and|to") ? take_part() : std::nullopt;
      words_.take("st|nd|rd|th");
      return further <= 31 && !words_.sees(":") ? further : std::nullopt;
    };
    while (const std::optional<int> further = day ? words_.attempt(take_further_day) : std::nullopt)
      further_days_.push_back(*further);
    return day;
  }

  // "3月", or 0.
  int take_counted(std::string_view unit) {
    return words_
        .attempt([&] {
          const std::optional<int> number = words_.take("元|正") ? 1 : words_.take_integer();
          return number > 0 && words_.take(unit) ? number : std::nullopt;
        })
        .value_or(0);
  }

  bool take_separator(std::string_view separator) {
    return separator.empty() ? !words_.is_joined() : !words_.sees("..") && words_.take(separator);
  }

  std::optional<int> take_part_after(std::string_view separator) {
    return words_.attempt([&] { return take_separator(separator) ? take_part() : std::nullopt; });
  }

  // 0 where it is left open.
  std::optional<int> take_month_or_day(std::string_view separator) {
    const bool is_open = words_.attempt([&] { return take_separator(separator) && words_.take("??|xx"); });
    return is_open ? 0 : take_part_after(separator);
  }

  MaybeDate take_date() {
    for (const auto form :
         {&DateGrammar::take_counted_date, &DateGrammar::take_packed_date, &DateGrammar::take_named_month,
          &DateGrammar::take_year_last, &DateGrammar::take_year_first}) {
      if (const MaybeDate date = words_.attempt([&] { return (this->*form)(); })) return date;
      further_days_.clear();
    }
    return std::nullopt;
  }

  // "2015年7月4日", "昭和五十八年三月", "1931年秋".
  MaybeDate take_counted_date() {
    const auto era = std::ranges::find_if(kEras, [&](const auto& each) { return words_.take(each.first); });
    Date date{take_counted(kYear)};
    if (date.year == 0 || (era == kEras.end() ? date.year < 1000 : date.year > 200)) return std::nullopt;
    date.year += era == kEras.end() ? 0 : era->second;
    date.month = take_counted(kMonth);
    date.day = date.month > 0 ? take_counted("日|일") : 0;
    if (date.month > 0 && date.day == 0) date.day = take_counted(kDay);
    if (date.month > 0 && date.day == 0) date.day = take_part().value_or(0);  // "10月7、8日"
    if (date.day == 0) words_.take(date.month == 0 ? "春|夏|秋|冬|初|末" : "上旬|中旬|下旬|初|末|底");
    return era != kEras.end() && date.year < kFirstWesternYear && date.month > 0 ? MaybeDate() : date;
  }

  // "20180922".
  MaybeDate take_packed_date() {
    const Scanner::Digits digits = words_.take_digits().value_or(Scanner::Digits());
    const Date date{digits.value / 10000, digits.value / 100 % 100, digits.value % 100};
    return digits.count == 8 && Date::parse(date.to_string()) ? MaybeDate(date) : std::nullopt;
  }

  // "4 July 2015", "July 4th, 2015", "Jul 4 10:00:00 2015", "Summer 1857".
  MaybeDate take_named_month() {
    std::optional<int> day = take_day_number();
    if (day) words_.take("of|-|.|/");
    const std::optional<int> month = !day && words_.take(kSeasons) ? 0 : take_month_name();
    if (!month) return std::nullopt;
    words_.take("-|/");
    if (!day && *month > 0) day = take_day_number();
    if (day) words_.attempt([&] { return take_clock() && (words_.take(kTimeZones) || !words_.is_joined()); });
    words_.take(",|-|/");
    const std::optional<int> year = take_year(day.has_value());
    return year ? MaybeDate({*year, *month, day.value_or(0)}) : std::nullopt;
  }

  // "25.07.2015", "7/25/2015", "07/2015". Dots are the European custom, with the day first.
  MaybeDate take_year_last() {
    const std::optional<int> one = take_part();
    const auto separator = std::ranges::find_if(kSeparators, [&](std::string_view each) {
      return each != ":" && each != "," && one && take_separator(each);
    });
    if (!one || *one > 31 || separator == kSeparators.end()) return std::nullopt;
    const std::optional<int> two = take_part();
    if (two && !take_separator(*separator)) return std::nullopt;
    const std::optional<int> year = take_year(two.has_value());
    if (!year || (!two && *one > 12)) return std::nullopt;
    if (!two) return Date{*year, *one};
    if (*two > 12) return Date{*year, *one, *two};
    if (*one > 12 || one == two || *separator == ".") return Date{*year, *two, *one};
    phrase_.is_vague = true;
    return Date{*year};
  }

  // "2009/1/25", "1998 7 4", "2015-Jul-04", "99-10-28", "1884".
  MaybeDate take_year_first() {
    const std::optional<int> whole_year = take_year(false);
    const std::optional<int> year = whole_year ? whole_year : take_year(true);
    if (!year) return std::nullopt;
    for (const std::string_view separator : kSeparators) {
      const MaybeDate date = words_.attempt([&]() -> MaybeDate {
        std::optional<int> month = take_month_or_day(separator);
        if (!month && take_separator(separator)) month = take_month_name();
        const std::optional<int> day = month ? take_month_or_day(separator) : std::nullopt;
        if (day) words_.take(kDay);
        // "1832-40" is a range of years, and zeros stand for what is unknown.
        if (!month || (!day && (*month > 12 || !whole_year || separator == ",")) || (month == 0 && day > 0))
          return std::nullopt;
        separator_ = separator;
        return Date{*year, *month, day.value_or(0)};
      });
      if (date) return date;
    }
    return whole_year ? MaybeDate(Date{*year}) : std::nullopt;
  }

  bool take_clock() {
    if (!take_part() || !take_part_after(":")) return false;
    if (take_part_after(":")) words_.attempt([&] { return words_.take(".") && words_.take_digits(); });
    return true;
  }

  bool take_time_of_day() {
    // Servers join it to the date with the date's own separator.
    if (words_.attempt([&] { return take_part_after(":") && take_part_after(":"); })) {
      take_part_after(":");
      return true;
    }
    for (const std::string_view separator : {"-", ""}) {
      const auto take_next = [&](char /*part*/) { return take_part_after(separator).has_value(); };
      if (words_.attempt([&] { return std::ranges::all_of(std::string_view("hms"), take_next); }))
        return true;
    }
    words_.take("t|at|,|_");
    const bool has_bracket = words_.take("[|(");
    words_.take(kHalfOfDay);
    if (!words_.attempt([&] { return take_clock(); })) {
      if (!take_part() || !words_.take("时|時|点|시")) return false;
      for (const std::string_view unit : {"分|분", "秒|초"})
        words_.attempt([&] { return take_part() && words_.take(unit); });
    }
    words_.take(kHalfOfDay);
    words_.take(kTimeZones);
    if (words_.attempt([&] { return words_.take("+|-") && words_.take_digits(); })) take_part_after(":");
    return !has_bracket || words_.take("]|)");
  }

  // The end of a date whose beginning is that of the one before: "12-01", "30", "2月2日".
  MaybeDate take_date_end(Date date) {
    const int month_before = date.month;
    if (const int month = take_counted(kMonth); month > 0) {
      date = {date.year, month, take_counted(kDay)};
    } else if (const std::optional<int> one = take_part(); !one) {
      return std::nullopt;
    } else if (const std::optional<int> two =
                   separator_.empty() ? std::nullopt : take_part_after(separator_)) {
      date = {date.year, *one, *two};
    } else if (date.month == 0) {
      return *one > date.year % 100 ? MaybeDate(Date{date.year / 100 * 100 + *one}) : std::nullopt;
    } else {
      (date.day > 0 ? date.day : date.month) = *one;
      words_.take(kDay);
    }
    if (month_before >= 11 && date.month <= 2) ++date.year;
    return date;
  }

  bool take_further_date() {
    const Date before = phrase_.days.back();
    if (!words_.take(",|;|..|~|-|.|/|&|and|to|至|到|・")) return false;
    // Only a year of four digits tells a whole date from the end of one.
    Scanner ahead = words_;
    const bool has_year = ahead.take_digits().value_or(Scanner::Digits{0, 4}).count >= 4;
    MaybeDate date = has_year ? take_date() : std::nullopt;
    if (!date) date = take_date_end(before);
    const bool is_later = date && (*date >= before || (date->month == 0 && date->year == before.year));
    if (!is_later || !further_days_.empty()) return false;
    if (Date::parse(date->to_string()) == date) return add(*date);
    const bool is_no_such_day = date->month == before.month && date->day <= 31;
    phrase_.is_impossible |= is_no_such_day;
    return is_no_such_day;
  }

  Scanner& words_;
  DatePhrase phrase_;
  std::vector<int> further_days_;  // of the first date's month
  std::string_view separator_;     // of the last date in numbers
  bool is_approximate_ = false;
};

}  // namespace

Phrase<DatePhrase> read_date_phrase(std::string_view text) {
  Scanner words(text);
  return words.finish(DateGrammar(words).read());
}

}  // namespace sgfkit::sgf
