#include "tools/output/table.h"

#include "sgf/text/strings.h"

#include "tools/output/text.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kWidestColumn = 60;

// A spreadsheet would run a text that starts like a formula; an apostrophe keeps it text.
std::string csv_field(const Datum& datum) {
  if (datum.kind != Datum::Kind::Text) return datum.text;
  std::string field = printable(datum.text);
  const bool formula = text::contains("=+-@", std::string(1, text::peek(text::trim(field), 0)));
  if (formula && !go::Amount::parse(field) && field != "-") field.insert(0, "'");
  if (field.find_first_of(",;\"") == text::kNowhere) return field;
  text::replace_all(field, "\"", "\"\"");
  return '"' + field + '"';
}

}  // namespace

std::string Table::header() const {
  std::string out;
  Row names;
  for (const Column& column : columns_) {
    std::string name = column.name;
    std::ranges::replace(name, '.', '_');
    names.emplace_back(format_ == Format::Csv ? name : column.heading);
  }
  if (format_ != Format::Json) append(names, out);
  return out;
}

void Table::append(const Row& row, std::string& out) const {
  switch (format_) {
    case Format::Text: return append_text(row, out);
    case Format::Csv: return append_csv(row, out);
    case Format::Json: break;
  }
  JsonLine line(out);
  add_fields(row, line);
  line.finish();
}

std::string Table::render(std::span<const Row> rows) const {
  Table fitted = *this;
  for (std::size_t index = 0; index < columns_.size() && format_ == Format::Text; ++index) {
    const std::size_t widest = std::max(columns_[index].width, kWidestColumn);
    std::size_t& width = fitted.columns_[index].width = display_width(columns_[index].heading);
    for (const Row& row : rows)
      width = std::max(width, std::min(display_width(printable(row[index].text)), widest));
  }
  std::string out = fitted.header();
  for (const Row& row : rows) fitted.append(row, out);
  return out;
}

void Table::append_text(const Row& row, std::string& out) const {
  const auto shown = [](const Column& column) { return !column.heading.empty(); };
  for (auto column = columns_.begin(); column != columns_.end(); ++column) {
    if (!shown(*column)) continue;
    const Datum& datum = row[static_cast<std::size_t>(column - columns_.begin())];
    std::string cell = datum.kind == Datum::Kind::Null ? "-" : printable(datum.text);
    if (column->align == Align::Left && std::any_of(column + 1, columns_.end(), shown))
      cell = shorten(cell, column->width);
    const std::string padding(column->width - std::min(column->width, display_width(cell)), ' ');
    out.append(column->align == Align::Left ? cell + padding : padding + cell).append("  ");
  }
  while (out.ends_with(' ')) out.pop_back();
  out += '\n';
}

void Table::append_csv(const Row& row, std::string& out) const {
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (!columns_[index].name.empty()) out.append(csv_field(row[index])).append(",");
  }
  out.back() = '\n';
}

void Table::add_fields(const Row& row, JsonLine& line) const {
  std::string_view open_group;
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    const std::string_view name = columns_[index].name;
    if (name.empty()) continue;
    const std::size_t dot = name.find('.');
    const std::string_view group = name.substr(0, dot == text::kNowhere ? 0 : dot);
    if (group != open_group && !open_group.empty()) line.close();
    if (group != open_group && !group.empty()) line.object(group);
    open_group = group;
    line.field(name.substr(dot + 1), row[index]);
  }
  if (!open_group.empty()) line.close();
}

}  // namespace sgfkit::tools
