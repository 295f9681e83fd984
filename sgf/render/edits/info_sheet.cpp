#include "sgf/render/edits/info_sheet.h"

#include <fmt/format.h>
#include <algorithm>

#include "sgf/analysis/common/bytes.h"
#include "sgf/analysis/common/properties.h"
#include "sgf/record/phrases/phrases.h"
#include "sgf/record/rule_names.h"
#include "sgf/render/edits/row_checksum.h"
#include "sgf/render/edits/spreadsheet.h"
#include "sgf/render/games.h"
#include "sgf/render/messages.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

std::string file_key(std::string_view file) {
  std::string key = cell_text(unguarded(file));
  text::replace_all(key, "//", "/");
  return key.starts_with("./") ? key.substr(2) : key;
}

std::uint64_t game_key(const std::pair<std::string, std::size_t>& game) {
  return stable_hash(game.first) + game.second;
}

CellType type_of(std::string_view column) {
  return text::is_one_of(column, {"date", "last_date", "DT"})    ? CellType::Date
         : text::is_one_of(column, {"komi", "time", "handicap"}) ? CellType::Number
         : text::is_one_of(column, {"black_rank", "white_rank"}) ? CellType::Rank
                                                                 : CellType::Text;
}

/// A cell that says something else than the record now does.
struct Difference {
  std::string_view column;
  std::string_view property;
  std::string cell;
  std::string old;
  CellChange change{};
  std::size_t index = 0;  ///< Among kEditedColumns; their number for a property's column.
};

// The sheet was written with either the record's present value in each such cell, which the user has then
// changed, or the cell's, and the record has changed since. The checksum says which.
void drop_changes_of_record(std::vector<Difference>& differences, const std::vector<std::string>& present,
                            int moves, std::string_view checksum, const std::string& place) {
  const auto stale = [&] {
    return InputError(place +
                      ": the record has changed since the sheet was written, or the row is another game's; "
                      "write the sheet again");
  };
  const std::vector<std::string_view> parts = text::split(checksum, '.');
  std::erase_if(differences, [&](const Difference& each) {
    const auto is_own = [&](std::string_view part) {
      return part.starts_with(each.column) && text::is_lower(text::peek(part, each.column.size()));
    };
    const auto part = std::ranges::find_if(parts, is_own);
    if (each.index < kEditedColumns.size() || part == parts.end() ||
        *part == checksum_of_property(each.column, each.old))
      return false;
    if (*part != checksum_of_property(each.column, each.cell)) throw stale();
    return true;
  });
  std::vector<const Difference*> open;
  for (const Difference& each : differences) {
    if (each.index < kEditedColumns.size()) open.push_back(&each);
  }
  for (unsigned untouched = 0; untouched < 1U << open.size(); ++untouched) {
    std::vector<std::string> written = present;
    for (std::size_t bit = 0; bit < open.size(); ++bit) {
      if ((untouched >> bit & 1U) != 0) written[open[bit]->index] = open[bit]->cell;
    }
    if (checksum_of_cells(written, moves) != parts.front()) continue;
    const auto is_untouched = [&](const Difference& each) {
      return each.index < written.size() && written[each.index] == each.cell;
    };
    const auto tells_games_apart = [&](const Difference& each) {
      return is_untouched(each) && text::is_one_of(each.column, {"black", "white", "date", "result"});
    };
    const bool is_other_game = std::ranges::count_if(differences, tells_games_apart) >= 3;
    std::erase_if(differences, is_untouched);
    if (is_other_game && !differences.empty()) throw stale();
    return;
  }
  if (!differences.empty()) throw stale();
}

class RowReader {
 public:
  RowReader(std::string place, const Record& record)
      : place_(std::move(place)),
        has_more_days_(std::ranges::count(record.header.text(Field::Date), ',') > 1),
        first_day_(record.info.date),
        last_day_(record.info.last_date != record.info.date ? record.info.last_date : std::nullopt) {}

  void change(std::string_view column, std::string_view property, std::string_view cell) {
    if (column == "date" || column == "last_date") {
      if (has_more_days_)
        throw InputError(
            place_ + ": the game has more dates than the sheet; change them in the column of info --show DT");
      (column == "date" ? first_day_ : last_day_) =
          cell.empty() ? std::nullopt : std::optional(read_date(cell));
      const bool has_two = first_day_ && last_day_ && *first_day_ < *last_day_;
      changes_.push_back({"DT", Datum(first_day_).text + (has_two ? ',' + last_day_->to_string() : "")});
    } else if (!cell.empty() && text::is_one_of(column, {"komi", "time", "handicap"})) {
      const std::optional<go::Amount> number = read_number(cell);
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
    const std::optional<DatePhrase> days = read_date_phrase(cell).value;
    if (!days || days->days.size() > 1 || days->days.front().day == 0 || days->is_vague)
      throw InputError(fmt::format(
          "{}: the date \"{}\" is changed, and could mean several days or none; write it as 2004-03-15",
          place_, cell));
    return days->days.front();
  }

  std::string place_;
  bool has_more_days_;
  std::optional<Date> first_day_;
  std::optional<Date> last_day_;
  std::vector<PropertyChange> changes_;
};

}  // namespace

InfoSheet::InfoSheet(TextFile file, Remarks& remarks)
    : file_(std::move(file)), delimiter_(find_delimiter(file_.text)) {
  CsvReader reader(file_.text, delimiter_);
  const auto names_file = [](const std::string& cell) { return text::lower(cell) == "file"; };
  std::optional<CsvRow> header = reader.next();
  while (header && std::ranges::none_of(header->cells, names_file)) header = reader.next();
  if (!header)
    throw InputError(file_.name + ": no header row with the column \"file\", as info --csv writes it");
  read_header(*header, remarks);
  const auto refuse = [&](std::size_t line, std::string_view cause) {
    throw InputError(fmt::format("{}:{}: {}", file_.name, line, cause));
  };
  while (const std::optional<CsvRow> row = reader.next()) {
    if (reader.unclosed() > 0) refuse(row->line, "a quotation mark is never closed");
    if (row->cells == header->cells) continue;
    if (row->cells.size() > columns_.size())
      refuse(row->line, "more cells than the header has; put a text with a separator in quotation marks");
    entries_.push_back({game_key(game_in(*row)), row->text, row->line});
  }
  std::ranges::stable_sort(entries_, {}, &Entry::game);
  const auto twice = std::ranges::adjacent_find(entries_, {}, &Entry::game);
  if (twice != entries_.end()) refuse(twice[1].line, "an earlier row is about the same game");
  is_used_ = std::vector<std::atomic<bool>>(entries_.size());
}

void InfoSheet::read_header(const CsvRow& header, Remarks& remarks) {
  const Row known = info_row(blank_record(), {});
  for (const std::string& cell : header.cells) {
    std::string name = text::lower(cell);
    std::ranges::replace(name, ' ', '_');
    const bool is_own = name.starts_with("captures_") || name == kChecksumColumn ||
                        std::ranges::any_of(known, [&](const Cell& each) {
                          return !name.empty() && each.column.name == name;
                        });
    if (!name.empty() && std::ranges::count(columns_, is_own ? name : cell) > 0)
      throw InputError(fmt::format("{}:{}: the column \"{}\" is there twice", file_.name, header.line, cell));
    columns_.push_back(is_own ? name : cell);
    const bool is_property = !is_own && cell.size() == 2 && is_property_name(cell) &&
                             !text::is_one_of(cell, {"CA", Originals::kName, "AB", "AW", "AE"});
    if (is_property) properties_.push_back(cell);
    if (!is_own && !is_property && !cell.empty())
      remarks.push_back(fmt::format("{}:{}: the column \"{}\" is ignored", file_.name, header.line, cell));
  }
  if (std::ranges::count(columns_, kChecksumColumn) == 0)
    remarks.push_back(
        file_.name +
        ": without the column \"checksum\", each cell that differs from its record counts as a change");
}

std::pair<std::string, std::size_t> InfoSheet::game_in(const CsvRow& row) const {
  const auto cell_in = [&](std::string_view column) {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
    return index < std::min(row.cells.size(), columns_.size()) ? std::string_view(row.cells[index]) : "";
  };
  return {file_key(cell_in("file")),
          static_cast<std::size_t>(read_number(cell_in("game")).value_or(go::Amount(1)).hundredths() / 100)};
}

CsvRow InfoSheet::read_row(const Entry& entry) const {
  return CsvReader(entry.text, delimiter_).next().value();
}

std::vector<PropertyChange> InfoSheet::changes_for(const Record& record, Remarks& remarks) const {
  const std::uint64_t key = game_key({file_key(record.file()), record.frame.number});
  const auto entry = std::ranges::lower_bound(entries_, key, {}, &Entry::game);
  if (entry == entries_.end() || entry->game != key) return {};
  is_used_[static_cast<std::size_t>(entry - entries_.begin())] = true;
  CsvRow row = read_row(*entry);
  const std::string place = fmt::format("{}:{}", file_.name, entry->line);
  row.cells.resize(columns_.size());
  const auto cell_in = [&](std::string_view column) {
    const auto index = static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
    return index < columns_.size() ? &row.cells[index] : nullptr;
  };
  const std::string* const checksum = cell_in(kChecksumColumn);
  const bool ends_line = row.text.ends_with('\n');
  if (row.written_cells < columns_.size() && (checksum != nullptr || !ends_line))
    throw InputError(place + ": the row breaks off before its last cell");
  if (const std::string* moves = cell_in("moves");
      moves != nullptr && read_number(*moves).value_or(go::Amount(record.moves)) != go::Amount(record.moves))
    throw InputError(
        fmt::format("{}: the game has {} moves, so this row is about another; write the sheet again", place,
                    record.moves));

  const Row present = info_row(record, {}, properties_);
  std::vector<Difference> differences;
  for (std::size_t index = 0; index < std::min(columns_.size(), row.written_cells); ++index) {
    const std::string& column = columns_[index];
    const auto edited =
        std::ranges::find(kEditedColumns, column, &std::pair<std::string_view, std::string_view>::first);
    if (edited == kEditedColumns.end() && std::ranges::count(properties_, column) == 0) continue;
    Difference each{column, edited != kEditedColumns.end() ? edited->second : column,
                    cell_text(unguarded(row.cells[index])), cell_text(value_in(present, column))};
    each.index = static_cast<std::size_t>(edited - kEditedColumns.begin());
    each.change = compare_cell(each.cell, each.old, type_of(column));
    if (each.change == CellChange::None || (column == "rules" && text::fold(each.cell) == each.old)) continue;
    if (!ends_line && index + 1 == columns_.size() && each.old.starts_with(each.cell))
      throw InputError(
          place + ": the sheet seems to break off in this row's last cell; if it does not, end the line");
    differences.push_back(std::move(each));
  }
  if (checksum != nullptr && !differences.empty())
    drop_changes_of_record(differences, edited_cells(present), record.moves, *checksum, place);

  RowReader reader(place, record);
  for (const Difference& each : differences) {
    if (each.change == CellChange::Garbled)
      throw InputError(
          fmt::format("{}: \"{}\" has lost characters; open and save the sheet as UTF-8", place, each.cell));
    if (each.change == CellChange::Unclear) {
      remarks.push_back(fmt::format(
          R"({}: "{}" is not applied, since a spreadsheet may have made it of "{}"; --set {}=... changes that)",
          place, each.cell, each.old, each.property));
    } else {
      reader.change(each.column, each.property, each.cell);
    }
  }
  return std::move(reader).changes();
}

std::pair<std::size_t, std::string> InfoSheet::unused_rows() const {
  std::size_t count = 0;
  const Entry* first = nullptr;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (is_used_[index]) continue;
    ++count;
    if (first == nullptr || entries_[index].line < first->line) first = &entries_[index];
  }
  if (first == nullptr) return {0, ""};
  const auto [file, number] = game_in(read_row(*first));
  return {count, fmt::format("{}:{}: game {} of {}", file_.name, first->line, number, file)};
}

}  // namespace sgfkit::sgf
