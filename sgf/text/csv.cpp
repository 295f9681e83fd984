#include "sgf/text/csv.h"

#include <fmt/core.h>
#include <span>

#include "sgf/text/strings.h"

namespace sgfkit {
namespace {

constexpr std::string_view kDelimiters = ",;\t";

std::string clean(std::string cell) {
  text::replace_all(cell, "\u00A0", " ");
  return std::string(text::trim(cell));
}

/// Reads a quoted cell from after its opening quote. Returns false if it never closes.
bool take_quoted(std::string_view& text, std::string& cell, std::size_t& line) {
  for (std::size_t quote = text.find('"'); quote != text::kNowhere; quote = text.find('"')) {
    const bool doubled = text::peek(text, quote + 1) == '"';
    line += static_cast<std::size_t>(std::ranges::count(text.substr(0, quote), '\n'));
    cell += text.substr(0, quote + (doubled ? 1 : 0));
    text.remove_prefix(quote + (doubled ? 2 : 1));
    if (!doubled) return true;
  }
  return false;
}

/// A text under one delimiter. Quotation marks that never close may only show that it is the wrong one.
struct Split {
  std::vector<CsvRow> rows;
  std::size_t unclosed = 0;  ///< The line at which the rows break off for that, or 0.

  void require_whole(const std::string& path) const {
    if (unclosed > 0)
      throw InputError(fmt::format("{}:{}: a quotation mark is never closed", path, unclosed));
  }
};

Split split_rows(std::string_view text, char delimiter) {
  Split split;
  CsvReader reader(text, delimiter);
  while (std::optional<CsvRow> row = reader.next()) split.rows.push_back(std::move(*row));
  split.unclosed = reader.unclosed();
  return split;
}

/// For each cell of a row, the column that it names, or null.
std::vector<const CsvColumn*> match_header(const CsvRow& row, const std::vector<CsvColumn>& columns) {
  std::vector<const CsvColumn*> matched;
  for (const std::string& cell : row.cells) {
    std::string word = text::lower(cell);
    std::erase_if(word, [](char c) { return !text::is_letter(c) && !text::is_high(c); });
    const auto column = std::ranges::find_if(columns, [&](const CsvColumn& each) {
      return each.name == word || std::ranges::count(each.synonyms, word) > 0;
    });
    matched.push_back(column == columns.end() ? nullptr : &*column);
  }
  return matched;
}

std::vector<CsvRecord> read_records(const std::string& path, std::span<const CsvRow> rows,
                                    const std::vector<const CsvColumn*>& header, Remarks& remarks) {
  for (std::size_t index = 0; index < header.size(); ++index) {
    const std::string place =
        fmt::format("{}:{}: the column \"{}\"", path, rows[0].line, rows[0].cells[index]);
    if (header[index] != nullptr && std::ranges::count(header, header[index]) > 1)
      throw InputError(place + " is there twice");
    if (header[index] == nullptr && !rows[0].cells[index].empty()) remarks.push_back(place + " is ignored");
  }
  std::vector<CsvRecord> records;
  for (const CsvRow& row : rows.subspan(1)) {
    if (row.cells == rows[0].cells) continue;
    std::map<std::string_view, std::string> cells;
    for (std::size_t index = 0; index < std::min(header.size(), row.cells.size()); ++index) {
      if (header[index] != nullptr) cells[header[index]->name] = row.cells[index];
    }
    const CsvRecord& record = records.emplace_back(fmt::format("{}:{}", path, row.line), std::move(cells));
    if (row.cells.size() > header.size())
      record.reject("more cells than the header has; put a text with a separator in quotation marks");
  }
  return records;
}

}  // namespace

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row{.line = line_, .cells = {}, .text = rest_};
    for (char end = delimiter_; end == delimiter_;) {
      std::string cell;
      rest_.remove_prefix(text::skip(rest_, 0, [](char c) { return c == ' '; }));
      if (rest_.starts_with('"') && !take_quoted(rest_ = rest_.substr(1), cell, line_)) {
        row.cells.emplace_back();
        rest_ = "";
        unclosed_ = row.line;
        return row;
      }
      const std::size_t stop = text::skip(rest_, 0, [&](char c) { return c != delimiter_ && c != '\n'; });
      row.cells.push_back(clean(std::move(cell.append(rest_.substr(0, stop)))));
      end = text::peek(rest_, stop);
      rest_.remove_prefix(std::min(stop + 1, rest_.size()));
    }
    ++line_;
    row.text.remove_suffix(rest_.size());
    row.written_cells = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty() && !row.cells.front().starts_with("sep=") && !row.cells.front().starts_with("```"))
      return row;
  }
  return std::nullopt;
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') &&
                 text::contains("=+-@", std::string(1, text::peek(text::trim(cell.substr(1)), 0)))
             ? cell.substr(1)
             : cell;
}

std::string CsvRecord::operator[](std::string_view column) const {
  const auto found = cells_.find(column);
  return found == cells_.end() ? "" : found->second;
}

void CsvRecord::reject(const std::string& cause) const { throw InputError(place_ + ": " + cause); }

char find_delimiter(std::string_view text) {
  constexpr std::size_t kSample = std::size_t{1} << 20U;
  // Names hold commas more often than semicolons or tabs, so those win where as many rows have them.
  char best = ',';
  std::pair<std::ptrdiff_t, bool> most{-1, false};
  for (const char delimiter : kDelimiters) {
    const Split split = split_rows(text.substr(0, text.find('\n', kSample)), delimiter);
    const std::pair fit{
        std::ranges::count_if(split.rows, [](const CsvRow& row) { return row.cells.size() > 1; }),
        split.unclosed == 0};
    if (fit < most) continue;
    most = fit;
    best = delimiter;
  }
  return best;
}

std::vector<CsvRow> read_csv(const TextFile& file) {
  Split split = split_rows(file.text, find_delimiter(file.text));
  split.require_whole(file.name);
  return std::move(split.rows);
}

std::vector<CsvRecord> read_csv_table(const TextFile& file, const std::vector<CsvColumn>& columns,
                                      Remarks& remarks) {
  const auto& [path, text] = file;
  Split best;
  std::vector<const CsvColumn*> best_header;
  std::ptrdiff_t most = 0;
  for (const char delimiter : {'\t', ';', ','}) {
    const auto [rows, unclosed] = split_rows(text, delimiter);
    if (most == 0) best.unclosed = unclosed;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      const std::vector<const CsvColumn*> header = match_header(*row, columns);
      const auto is_met = [&](const CsvColumn& column) {
        return !column.required || std::ranges::count(header, &column) > 0;
      };
      const std::ptrdiff_t known = std::ssize(header) - std::ranges::count(header, nullptr);
      if (std::pair(known, unclosed == 0) <= std::pair(most, best.unclosed == 0) ||
          !std::ranges::all_of(columns, is_met))
        continue;
      most = known;
      best_header = header;
      best = {{row, rows.end()}, unclosed};
    }
  }
  best.require_whole(path);
  if (most > 0) return read_records(path, best.rows, best_header, remarks);
  std::string needed;
  for (const CsvColumn& column : columns) {
    if (column.required) needed.append(needed.empty() ? "" : ", ").append(column.name);
  }
  throw InputError(fmt::format("{}: no header row; it must name the columns {}", path, needed));
}

}  // namespace sgfkit
