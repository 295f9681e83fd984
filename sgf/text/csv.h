// Small tables that people write, read as spreadsheets save them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sgf/text/text_file.h"

namespace sgfkit {

struct CsvRow {
  std::size_t line = 0;
  std::vector<std::string> cells;  ///< Trimmed, and without the empty ones at the end.
  std::size_t written_cells = 0;   ///< With those.
  std::string_view text{};         ///< As it is written, with its line end.
};

/// Goes through the rows of a text that are not blank.
class CsvReader {
 public:
  CsvReader(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

  std::optional<CsvRow> next();

  /// The line of the last row, if a quotation mark in it is never closed; otherwise 0.
  std::size_t unclosed() const { return unclosed_; }

 private:
  std::string_view rest_;
  char delimiter_;
  std::size_t line_ = 1;
  std::size_t unclosed_ = 0;
};

/// The comma, semicolon or tab that the first rows of a text use most.
char find_delimiter(std::string_view text);

/// Every row that is not blank, split at the comma, semicolon or tab that the file uses most. Throws
/// InputError.
std::vector<CsvRow> read_csv(const TextFile& file);

/// Without the apostrophe that keeps a text from being taken for a formula.
std::string_view unguarded(std::string_view cell);

struct CsvColumn {
  std::string_view name;
  std::vector<std::string_view> synonyms{};
  bool required = false;
};

/// A row of a table with a header.
class CsvRecord {
 public:
  CsvRecord(std::string place, std::map<std::string_view, std::string> cells)
      : place_(std::move(place)), cells_(std::move(cells)) {}

  /// Empty where the cell or the whole column is.
  std::string operator[](std::string_view column) const;

  /// "players.csv:3".
  const std::string& place() const { return place_; }

  /// Throws InputError, with the place.
  [[noreturn]] void reject(const std::string& cause) const;

 private:
  std::string place_;
  std::map<std::string_view, std::string> cells_;
};

/// The rows below the first that names all required columns, in any order and letter case. Other columns are
/// pointed out and ignored. Throws InputError.
std::vector<CsvRecord> read_csv_table(const TextFile& file, const std::vector<CsvColumn>& columns,
                                      Remarks& remarks);

}  // namespace sgfkit
