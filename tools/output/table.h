// The same rows as aligned text, CSV or JSON Lines.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tools/output/json.h"

namespace sgfkit::tools {

enum class Format : std::uint8_t { Text, Csv, Json };

enum class Align : std::uint8_t { Left, Right };

struct Column {
  /// For CSV and JSON; empty for a column that only people get. "captures.black" is nested in JSON, and
  /// "captures_black" in CSV.
  std::string name;
  std::string heading{};  ///< For people; empty for a column that they do not get.
  Align align = Align::Left;
  std::size_t width = 0;  ///< Text on the left is cut to it, unless the column is the last.
};

using Row = std::vector<Datum>;

class Table {
 public:
  Table(std::vector<Column> columns, Format format) : columns_(std::move(columns)), format_(format) {}

  /// For rows that are written as they come: the columns keep their widths.
  std::string header() const;
  void append(const Row& row, std::string& out) const;

  /// For a line that is to hold more than the row.
  void add_fields(const Row& row, JsonLine& line) const;

  /// The header and all rows, with columns as wide as they need, up to 60 or their own width.
  std::string render(std::span<const Row> rows) const;

 private:
  void append_text(const Row& row, std::string& out) const;
  void append_csv(const Row& row, std::string& out) const;

  std::vector<Column> columns_;
  Format format_;
};

}  // namespace sgfkit::tools
