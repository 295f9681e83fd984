#include "sgf/render/edits/row_checksum.h"

#include "sgf/analysis/common/bytes.h"
#include "sgf/text/display.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// Without vowels, they spell no word.
std::string hash_letters(std::string_view bytes, std::size_t count) {
  constexpr std::string_view kLetters = "bcdfghjklmnpqrstvwxz";
  std::string letters;
  for (std::uint64_t hash = stable_hash(bytes); letters.size() < count; hash /= kLetters.size())
    letters += kLetters[hash % kLetters.size()];
  return letters;
}

}  // namespace

std::string cell_text(std::string_view value) {
  if (std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text::trim(value));
  std::string text = printable(value);
  text::replace_all(text, "\u00A0", " ");
  return text::compose(text::trim(text));
}

std::string checksum_of_cells(std::span<const std::string> cells, int moves) {
  std::string all = std::to_string(moves);
  for (const std::string& cell : cells) all.append("\n").append(cell);
  return hash_letters(all, 10);
}

std::string checksum_of_property(std::string_view name, std::string_view cell) {
  return std::string(name) + hash_letters(cell, 6);
}

const std::string& value_in(const Row& row, std::string_view column) {
  return std::ranges::find_if(row, [&](const Cell& cell) { return cell.column.name == column; })->value.text;
}

std::vector<std::string> edited_cells(const Row& row) {
  std::vector<std::string> cells;
  cells.reserve(kEditedColumns.size());
  for (const auto& [column, property] : kEditedColumns) cells.push_back(cell_text(value_in(row, column)));
  return cells;
}

Row sheet_row(const Record& record, const Aliases& aliases, std::span<const std::string> properties) {
  Row row = info_row(record, aliases, properties);
  std::vector<std::string> cells = edited_cells(row);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view column = kEditedColumns[index].first;
    if (column == "black" || column == "white")
      cells[index] = cell_text(record.player(column == "black" ? go::Color::Black : go::Color::White));
  }
  std::string checksum = checksum_of_cells(cells, record.moves);
  for (const std::string& name : properties)
    checksum.append(".").append(checksum_of_property(name, cell_text(value_in(row, name))));
  row.push_back({{std::string(kChecksumColumn)}, checksum});
  return row;
}

}  // namespace sgfkit::sgf
