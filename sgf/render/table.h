// The same rows as aligned text, CSV or JSON Lines.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sgf/render/json.h"

namespace sgfkit::sgf {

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

/// A value with its column, so that the two are stated together.
struct Cell {
  Column column;
  Datum value;
};

/// All rows of a table have the same columns.
using Row = std::vector<Cell>;

/// For rows that are written as they come: the columns keep their widths. The header needs only a row's
/// columns.
std::string table_header(const Row& sample, Format format);
void append_row(const Row& row, Format format, std::string& out);

/// For a line that is to hold more than the row.
void add_fields(const Row& row, JsonLine& line);

/// The header of `sample` and all rows, with columns as wide as they need, up to 60 or their own width.
std::string render_table(Row sample, std::vector<Row> rows, Format format);

}  // namespace sgfkit::sgf
