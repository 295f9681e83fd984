#include "sgf/render/column_sink.h"

#include <fmt/core.h>
#include <cstring>
#include <utility>

#include "sgf/text/display.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

template <typename Value>
void append_native(Value value, std::string& out) {
  out.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename Value>
Value native_at(const std::string& bytes, std::size_t row) {
  Value value{};
  std::memcpy(&value, bytes.data() + row * sizeof value, sizeof value);
  return value;
}

// A Datum has digits and at most one point, so this is exact where strtod would heed the locale.
double read_decimal(std::string_view text) {
  double digits = 0;
  double scale = 1;
  for (bool is_fraction = false; const char c : text) {
    if (text::is_digit(c)) digits = 10 * digits + (c - '0');
    if (is_fraction) scale *= 10;
    is_fraction |= c == '.';
  }
  return (text.starts_with('-') ? -digits : digits) / scale;
}

}  // namespace

void ColumnSink::Growing::widen(Datum::Type wider) {
  const Datum::Type old = std::exchange(type, wider);
  const std::string old_values = std::exchange(values, "");
  const std::vector<std::uint8_t> known = std::exchange(is_known, {});
  for (std::size_t row = 0; row < known.size(); ++row) {
    std::string text;
    if (known[row] != 0)
      text = old == Datum::Type::Flag      ? std::to_string(old_values[row])
             : old == Datum::Type::Integer ? std::to_string(native_at<std::int64_t>(old_values, row))
                                           : fmt::format("{}", native_at<double>(old_values, row));
    add(wider, known[row] == 0, text);
  }
}

void ColumnSink::Growing::add(Datum::Type given, bool is_null, std::string_view text) {
  if (given > type) widen(given);
  is_known.push_back(is_null ? 0 : 1);
  switch (type) {
    case Datum::Type::Unknown: return;
    case Datum::Type::Flag: return values.push_back(text == "true" ? 1 : 0);
    case Datum::Type::Integer: return append_native(text::to_number<std::int64_t>(text).value_or(0), values);
    case Datum::Type::Real: return append_native(read_decimal(text), values);
    case Datum::Type::Text: break;
  }
  append_native<std::int32_t>(is_null ? -1 : id_of(text), values);
}

std::int32_t ColumnSink::Growing::id_of(std::string_view text) {
  if (last_id >= 0 && text == last) return last_id;
  const auto [found, is_new] = ids.try_emplace(last = text, static_cast<std::int32_t>(ids.size()));
  if (is_new) texts.push_back(text::is_utf8(text) ? last : printable(text));
  return last_id = found->second;
}

void ColumnSink::Growing::append(Growing& later) {
  if (later.type != type) (later.type < type ? later : *this).widen(std::max(type, later.type));
  is_known.insert(is_known.end(), later.is_known.begin(), later.is_known.end());
  if (type != Datum::Type::Text) return void(values += later.values);
  std::vector<std::int32_t> new_ids{-1};
  for (const std::string& text : later.texts) new_ids.push_back(id_of(text));
  for (std::size_t row = 0; row < later.is_known.size(); ++row)
    append_native(new_ids.begin()[1 + native_at<std::int32_t>(later.values, row)], values);
}

void ColumnSink::add_header(const Row& sample) {
  for (const auto& [column, value] : sample) {
    if (column.name.empty()) continue;
    std::ranges::replace(columns_.emplace_back().name = column.name, '.', '_');
    columns_.back().announced = value.type;
  }
}

void ColumnSink::add_row(const Row& row) {
  if (columns_.empty()) add_header(row);
  for (auto column = columns_.begin(); const Cell& cell : row) {
    if (!cell.column.name.empty())
      (column++)->add(cell.value.type, cell.value.kind == Datum::Kind::Null, cell.value.text);
  }
}

void ColumnSink::add_batch(Sink& batch) {
  for (std::size_t index = 0; Growing & later : static_cast<ColumnSink&>(batch).columns_)
    columns_.at(index++).append(later);
  Sink::add_batch(batch);
}

std::vector<TypedColumn> ColumnSink::finish() {
  std::vector<TypedColumn> all;
  all.reserve(columns_.size());
  for (Growing& column : columns_) {
    if (column.type == Datum::Type::Unknown) column.widen(column.announced);
    all.push_back(std::move(column));
  }
  return all;
}

}  // namespace sgfkit::sgf
