#include "sgf/render/table.h"

#include "sgf/text/display.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kWidestColumn = 60;

bool is_plain_field(const Datum& datum) {
  return datum.kind != Datum::Kind::Text || std::ranges::all_of(datum.text, [](char c) {
           return text::is_letter(c) || text::is_digit(c) || c == '/' || c == '.' || c == '_';
         });
}

// A spreadsheet would run a text that starts like a formula; an apostrophe keeps it text.
std::string csv_field(const Datum& datum) {
  std::string field = printable(datum.text);
  const bool formula = text::contains("=+-@", std::string(1, text::peek(text::trim(field), 0)));
  if (formula && !go::Amount::parse(field) && field != "-") field.insert(0, "'");
  if (field.find_first_of(",;\"") == text::kNowhere) return field;
  text::replace_all(field, "\"", "\"\"");
  return '"' + field + '"';
}

void append_text_row(const Row& row, std::string& out) {
  const auto is_shown = [](const Cell& cell) { return !cell.column.heading.empty(); };
  for (auto cell = row.begin(); cell != row.end(); ++cell) {
    if (!is_shown(*cell)) continue;
    const Column& column = cell->column;
    std::string text = cell->value.kind == Datum::Kind::Null ? "-" : printable(cell->value.text);
    if (column.align == Align::Left && std::any_of(cell + 1, row.end(), is_shown))
      text = shorten(text, column.width);
    const std::string padding(column.width - std::min(column.width, display_width(text)), ' ');
    out.append(column.align == Align::Left ? text + padding : padding + text).append("  ");
  }
  while (out.ends_with(' ')) out.pop_back();
  out += '\n';
}

}  // namespace

std::string table_header(const Row& sample, Format format) {
  Row names = sample;
  for (auto& [column, value] : names) {
    std::ranges::replace(column.name, '.', '_');
    value = format == Format::Csv ? column.name : column.heading;
  }
  std::string out;
  if (format != Format::Json) append_row(names, format, out);
  return out;
}

void append_row(const Row& row, Format format, std::string& out) {
  if (format == Format::Text) return append_text_row(row, out);
  if (format == Format::Json) {
    JsonLine line(out);
    add_fields(row, line);
    return line.finish();
  }
  for (const auto& [column, value] : row) {
    if (column.name.empty()) continue;
    (is_plain_field(value) ? out += value.text : out += csv_field(value)) += ',';
  }
  out.back() = '\n';
}

void add_fields(const Row& row, JsonLine& line) {
  std::string_view open_group;
  for (const auto& [column, value] : row) {
    const std::string_view name = column.name;
    if (name.empty()) continue;
    const std::size_t dot = name.find('.');
    const std::string_view group = name.substr(0, dot == text::kNowhere ? 0 : dot);
    if (group != open_group && !open_group.empty()) line.close();
    if (group != open_group && !group.empty()) line.object(group);
    open_group = group;
    line.field(name.substr(dot + 1), value);
  }
  if (!open_group.empty()) line.close();
}

std::string render_table(Row sample, std::vector<Row> rows, Format format) {
  for (std::size_t index = 0; index < sample.size() && format == Format::Text; ++index) {
    Column& column = sample[index].column;
    const std::size_t widest = std::max(column.width, kWidestColumn);
    column.width = display_width(column.heading);
    for (const Row& row : rows)
      column.width =
          std::max(column.width, std::min(display_width(printable(row[index].value.text)), widest));
    for (Row& row : rows) row[index].column.width = column.width;
  }
  std::string out = table_header(sample, format);
  for (const Row& row : rows) append_row(row, format, out);
  return out;
}

}  // namespace sgfkit::sgf
