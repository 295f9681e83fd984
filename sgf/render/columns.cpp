#include "sgf/render/columns.h"

#include <fmt/core.h>
#include <cstring>
#include <utility>

#include "sgf/analysis/common/bytes.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr unsigned kNullCell = 0x40;
constexpr unsigned kLongCell = 0x80;
constexpr char kRowEnd = 0x3F;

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

void append_cells(const Row& row, std::string& out) {
  for (const auto& [column, value] : row) {
    if (column.name.empty()) continue;
    const bool is_long = value.text.size() > 0xFF;
    out += static_cast<char>(static_cast<unsigned>(value.type) |
                             (value.kind == Datum::Kind::Null ? kNullCell : 0) | (is_long ? kLongCell : 0));
    if (value.kind == Datum::Kind::Null) continue;
    is_long ? append_number<std::uint32_t>(value.text.size(), out)
            : append_number<std::uint8_t>(value.text.size(), out);
    out += value.text;
  }
  out += kRowEnd;
}

void Columns::Growing::widen(Datum::Type wider) {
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

void Columns::Growing::add(Datum::Type given, bool is_null, std::string_view text) {
  if (given > type) widen(given);
  is_known.push_back(is_null ? 0 : 1);
  switch (type) {
    case Datum::Type::Unknown: return;
    case Datum::Type::Flag: return values.push_back(text == "true" ? 1 : 0);
    case Datum::Type::Integer: return append_native(text::to_number<std::int64_t>(text).value_or(0), values);
    case Datum::Type::Real: return append_native(read_decimal(text), values);
    case Datum::Type::Text: break;
  }
  if (!is_null && (last_id < 0 || text != last)) {
    const auto [found, is_new] = ids.try_emplace(last = text, static_cast<std::int32_t>(ids.size()));
    if (is_new) texts.push_back(text::is_utf8(text) ? last : printable(text));
    last_id = found->second;
  }
  append_native<std::int32_t>(is_null ? -1 : last_id, values);
}

void Columns::add(std::string_view cells) {
  for (ByteReader in(cells); !in.empty();) {
    const bool is_header = columns_.empty();
    for (std::size_t index = 0;; ++index) {
      const unsigned tag = in.number<std::uint8_t>();
      if (tag == kRowEnd) break;
      const std::string_view text = (tag & kNullCell) != 0   ? ""
                                    : (tag & kLongCell) != 0 ? in.text()
                                                             : in.bytes(in.number<std::uint8_t>());
      if (is_header) {
        columns_.emplace_back().name = text;
        columns_.back().announced = static_cast<Datum::Type>(tag % 8);
      } else {
        columns_.at(index).add(static_cast<Datum::Type>(tag % 8), (tag & kNullCell) != 0, text);
      }
    }
  }
}

std::vector<TypedColumn> Columns::finish() && {
  std::vector<TypedColumn> all;
  all.reserve(columns_.size());
  for (Growing& column : columns_) {
    if (column.type == Datum::Type::Unknown) column.widen(column.announced);
    all.push_back(std::move(column));
  }
  return all;
}

}  // namespace sgfkit::sgf
