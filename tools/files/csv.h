// Small tables that people write, read as spreadsheets save them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sgfkit::tools {

/// A whole text file as UTF-8, from any encoding that records may have. Throws InputError.
std::string read_text_file(const std::string& path);

struct CsvRow {
  std::size_t line = 0;
  std::vector<std::string> cells;  ///< Trimmed.
};

/// Every row that is not blank, split at the comma, semicolon or tab that the file uses most. Throws
/// InputError.
std::vector<CsvRow> read_csv(const std::string& path);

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
std::vector<CsvRecord> read_csv_table(const std::string& path, const std::vector<CsvColumn>& columns);

}  // namespace sgfkit::tools
