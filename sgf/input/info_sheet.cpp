#include "sgf/input/info_sheet.h"

#include <fmt/format.h>
#include <algorithm>

#include "sgf/analysis/common/properties.h"
#include "sgf/record/dates.h"
#include "sgf/record/rule_names.h"
#include "sgf/record/words.h"
#include "sgf/render/games.h"
#include "sgf/render/messages.h"
#include "sgf/render/text.h"
#include "sgf/text/convert.h"
#include "sgf/text/fold.h"
#include "sgf/text/likelihood.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kEditedColumns =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"black", "PB"},
                                                                  {"black_rank", "BR"},
                                                                  {"white", "PW"},
                                                                  {"white_rank", "WR"},
                                                                  {"event", "EV"},
                                                                  {"round", "RO"},
                                                                  {"time", "TM"},
                                                                  {"komi", "KM"},
                                                                  {"handicap", "HA"},
                                                                  {"rules", "RU"},
                                                                  {"result", "RE"},
                                                                  {"date", "DT"},
                                                                  {"last_date", "DT"}});

std::string file_key(std::string_view file) {
  std::string key(unguarded(file));
  text::replace_all(key, "//", "/");
  return key.starts_with("./") ? key.substr(2) : key;
}

std::optional<go::Amount> number_of(std::string_view cell) { return go::Amount::parse(plain_words(cell)); }

// The numbers of "15-Mar-04" or "3/15/2004 0:00", with a month's name as its number. Nothing if there are
// other words.
std::vector<int> date_parts(std::string_view cell) {
  constexpr std::string_view kMonths = "jan feb mar apr may jun jul aug sep oct nov dec ";
  std::string words = text::lower(cell);
  for (const std::string_view midnight :
       {" 12:00:00 am", "t00:00:00", " 00:00:00", " 0:00:00", " 00:00", " 0:00"})
    text::replace_all(words, midnight, "");
  for (const std::string_view separator : {"/", ".", ",", "-", "年", "月", "日"})
    text::replace_all(words, separator, " ");
  std::vector<int> parts;
  for (const std::string_view word : text::split(words, ' ')) {
    const std::size_t month =
        word.size() >= 3 ? kMonths.find(std::string(word.substr(0, 3)) + ' ') : text::kNowhere;
    if (word.empty()) continue;
    if (month == text::kNowhere && !text::to_number(word)) return {};
    parts.push_back(month != text::kNowhere ? static_cast<int>(month / 4) + 1
                                            : text::to_number(word).value_or(0));
  }
  return parts;
}

// Days since the end of 1899, as spreadsheets count them.
int serial_number(Date date) {
  const int year = date.year - (date.month <= 2 ? 1 : 0);
  return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((date.month + 9) % 12) + 2) / 5 +
         std::max(date.day, 1) - 693'900;
}

bool is_same_date(std::string_view cell, Date date) {
  if (const std::optional<Date> exact = Date::parse(cell))
    return *exact == date || (date.day == 0 && *exact == Date{date.year, date.month, 1});
  const std::vector<int> parts = date_parts(cell);
  if (parts.size() == 1)
    return parts.front() == date.year || (date.month > 0 && parts.front() == serial_number(date));
  const int day = std::max(date.day, 1);
  return std::ranges::any_of(std::array{date.year, date.year % 100}, [&](int year) {
    using Parts = std::vector<int>;
    return parts == Parts{year, date.month, day} || parts == Parts{day, date.month, year} ||
           parts == Parts{date.month, day, year} ||
           (date.day == 0 && (parts == Parts{date.month, year} || parts == Parts{year, date.month}));
  });
}

// A round such as "1-2" becomes "02-Jan", or a whole date of this year.
bool became_a_date(std::string_view cell, std::string_view old) {
  const std::vector<int> before = date_parts(old);
  std::vector<int> after = date_parts(cell);
  const bool is_serial = after.size() == 1 && after.front() > serial_number({2000, 1, 1}) &&
                         after.front() < serial_number({2100, 1, 1});
  if (before.size() == 2 && is_serial) return true;
  const bool looks_like_date = after.size() > before.size() || std::ranges::any_of(cell, [](char c) {
                                 return text::is_letter(c) || text::is_high(c);
                               });
  return before.size() == 2 && looks_like_date && std::ranges::all_of(before, [&](int part) {
           const auto found =
               std::ranges::find_if(after, [&](int each) { return each == part || each % 100 == part; });
           return found != after.end() && (after.erase(found), true);
         });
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

// A long number is rounded, and the rank 9p is nine in the evening.
bool became_a_number(std::string_view cell, std::string_view old) {
  const bool is_long = old.size() > 11 && std::ranges::all_of(old, text::is_digit);
  const bool is_hour =
      (old.ends_with('p') || old.ends_with('a')) && text::to_number(old.substr(0, old.size() - 1));
  return (is_long && text::contains(cell, "E+")) || (is_hour && text::contains(cell, ":00"));
}

bool is_only_reformatted(std::string_view cell, std::string old) {
  text::replace_all(old, "\u00A0", " ");
  old = text::trim(printable(old));
  if (text::compose(cell) == text::compose(old) || became_a_number(cell, old)) return true;
  if (is_garbled(cell, old)) return ascii_part(cell) == ascii_part(old);
  if (const std::optional<Date> date = Date::parse(old))
    return is_same_date(cell, *date) || (number_of(cell) && number_of(cell) == number_of(old));
  return (number_of(old) && number_of(old) == number_of(cell)) || became_a_date(cell, old) ||
         (text::is_one_of(text::lower(old), {"true", "false"}) && text::lower(cell) == text::lower(old));
}

class RowReader {
 public:
  RowReader(std::string place, const Record& record)
      : place_(std::move(place)),
        first_day_(record.info.date),
        last_day_(record.info.last_date != record.info.date ? record.info.last_date : std::nullopt) {}

  void change(std::string_view column, std::string_view property, std::string_view cell) {
    if (column == "date" || column == "last_date") {
      (column == "date" ? first_day_ : last_day_) =
          cell.empty() ? std::nullopt : std::optional(read_date(cell));
      const bool has_two = first_day_ && last_day_ && *first_day_ < *last_day_;
      changes_.push_back({"DT", Datum(first_day_).text + (has_two ? ',' + last_day_->to_string() : "")});
    } else if (!cell.empty() && text::is_one_of(column, {"komi", "time", "handicap"})) {
      const std::optional<go::Amount> number = number_of(cell);
      if (!number) throw InputError(fmt::format("{}: the {} \"{}\" is not a number", place_, column, cell));
      changes_.push_back({std::string(property), number->to_string()});
    } else {
      const bool is_preset =
          column == "rules" && std::ranges::count(go::presets(), cell, &go::RuleSet::name) > 0;
      changes_.push_back({std::string(property), std::string(is_preset ? standard_name(cell) : cell)});
    }
  }

  std::vector<PropertyChange> changes() && { return std::move(changes_); }

 private:
  Date read_date(std::string_view cell) const {
    if (const std::optional<Date> date = Date::parse(cell)) return *date;
    const std::optional<Days> days = read_date_phrase(cell);
    if (!days || days->first.day == 0 || days->is_cut_short)
      throw InputError(fmt::format(
          "{}: the date \"{}\" is changed, and could mean several days or none; write it as 2004-03-15",
          place_, cell));
    return days->first;
  }

  std::string place_;
  std::optional<Date> first_day_;
  std::optional<Date> last_day_;
  std::vector<PropertyChange> changes_;
};

}  // namespace

InfoSheet::InfoSheet(const TextFile& file, Remarks& remarks) : name_(file.name) {
  std::vector<CsvRow> rows = read_csv(file);
  const auto header = std::ranges::find_if(rows, [](const CsvRow& row) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return text::lower(cell) == "file"; });
  });
  if (header == rows.end())
    throw InputError(name_ + ": no header row with the column \"file\", as info --csv writes it");
  const Row known = info_row(blank_record(), {});
  for (const std::string& cell : header->cells) {
    std::string name = text::lower(cell);
    std::ranges::replace(name, ' ', '_');
    const bool is_own = name.starts_with("captures_") || std::ranges::any_of(known, [&](const Cell& each) {
                          return !name.empty() && each.column.name == name;
                        });
    if (!name.empty() && std::ranges::count(columns_, is_own ? name : cell) > 0)
      throw InputError(fmt::format("{}:{}: the column \"{}\" is there twice", name_, header->line, cell));
    columns_.push_back(is_own ? name : cell);
    const bool is_property = !is_own && cell.size() == 2 && is_property_name(cell) &&
                             !text::is_one_of(cell, {"CA", "XO", "AB", "AW", "AE"});
    if (is_property) properties_.push_back(cell);
    if (!is_own && !is_property && !cell.empty())
      remarks.push_back(fmt::format("{}:{}: the column \"{}\" is ignored", name_, header->line, cell));
  }
  const auto cell_in = [&](const CsvRow& row, std::string_view column) {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
    return index < std::min(row.cells.size(), columns_.size()) ? row.cells[index] : "";
  };
  for (CsvRow& row : std::span(header + 1, rows.end())) {
    const std::string place = fmt::format("{}:{}: ", name_, row.line);
    if (row.cells == header->cells) continue;
    if (row.cells.size() > columns_.size())
      throw InputError(place +
                       "more cells than the header has; put a text with a separator in quotation marks");
    const auto game =
        static_cast<std::size_t>(number_of(cell_in(row, "game")).value_or(go::Amount(1)).hundredths() / 100);
    const auto [entry, is_new] = rows_.try_emplace({file_key(cell_in(row, "file")), game});
    if (!is_new) throw InputError(place + "an earlier row is about the same game");
    row.cells.resize(columns_.size());
    entry->second.row = std::move(row);
  }
}

std::vector<PropertyChange> InfoSheet::changes_for(const Record& record) const {
  const auto entry = rows_.find({file_key(printable(record.file())), record.frame.number});
  if (entry == rows_.end()) return {};
  entry->second.is_used = true;
  const CsvRow& row = entry->second.row;
  const Row before = info_row(record, {}, properties_);
  const std::string place = fmt::format("{}:{}", name_, row.line);
  const auto moves = static_cast<std::size_t>(std::ranges::find(columns_, "moves") - columns_.begin());
  if (moves < columns_.size() &&
      number_of(row.cells[moves]).value_or(go::Amount(record.moves)) != go::Amount(record.moves))
    throw InputError(
        fmt::format("{}: the game has {} moves, so this row is about another; write the sheet again", place,
                    record.moves));
  RowReader reader(place, record);
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    const std::string& column = columns_[index];
    const auto edited =
        std::ranges::find(kEditedColumns, column, &std::pair<std::string_view, std::string_view>::first);
    if (edited == kEditedColumns.end() && std::ranges::count(properties_, column) == 0) continue;
    const std::string& old = std::ranges::find_if(before, [&](const Cell& each) {
                               return each.column.name == column;
                             })->value.text;
    const std::string_view cell = unguarded(row.cells[index]);
    if (is_only_reformatted(cell, old) || (column == "rules" && text::fold(cell) == old)) continue;
    if (is_garbled(cell, old))
      throw InputError(
          fmt::format("{}: \"{}\" has lost characters; open and save the sheet as UTF-8", place, cell));
    if ((column == "date" || column == "last_date") &&
        std::ranges::count(record.header.text(Field::Date), ',') > 1)
      throw InputError(
          place + ": the game has more dates than the sheet; change them in the column of info --show DT");
    reader.change(column, edited != kEditedColumns.end() ? edited->second : column, cell);
  }
  return std::move(reader).changes();
}

std::vector<std::string> InfoSheet::unused_rows() const {
  std::vector<std::string> places;
  for (const auto& [game, entry] : rows_) {
    if (!entry.is_used)
      places.push_back(fmt::format("{}:{}: game {} of {}", name_, entry.row.line, game.second, game.first));
  }
  return places;
}

}  // namespace sgfkit::sgf
