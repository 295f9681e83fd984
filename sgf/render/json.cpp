#include "sgf/render/json.h"

#include <fmt/core.h>
#include <cmath>

#include "sgf/document/coordinates.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

// A byte that is no UTF-8, as in some file names, becomes the text \xNN. < is escaped so that a line is also
// safe inside an HTML script.
void append_string(std::string& out, std::string_view bytes) {
  out += '"';
  while (!bytes.empty()) {
    const char c = bytes.front();
    const text::Character character =
        c >= ' ' && c <= '~' ? text::Character{U' ', 1, true} : text::first_character(bytes);
    if (!character.valid) {
      out += fmt::format("\\\\x{:02x}", static_cast<unsigned char>(c));
    } else if (c == '<' || character.code < 0x20 || (character.code >= 0x7F && character.code < 0xA0)) {
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c == '<' ? U'<' : character.code));
    } else {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
      if (character.size > 1) out += bytes.substr(1, character.size - 1);
    }
    bytes.remove_prefix(character.size);
  }
  out += '"';
}

}  // namespace

JsonLine& JsonLine::field(std::string_view name, const Datum& value) {
  start(name);
  if (value.kind == Datum::Kind::Text) {
    append_string(out_, value.text);
  } else {
    out_ += value.kind == Datum::Kind::Null ? "null" : std::string_view(value.text);
  }
  return *this;
}

JsonLine& JsonLine::points(std::string_view name, std::span<const go::Point> points) {
  list(name);
  for (const go::Point point : points) field("", to_sgf(point));
  return close();
}

JsonLine& JsonLine::close() {
  out_ += closers_.back();
  closers_.pop_back();
  return *this;
}

void JsonLine::finish() {
  while (!closers_.empty()) close();
  out_ += '\n';
}

JsonLine& JsonLine::open(std::string_view name, char opener, char closer) {
  start(name);
  out_ += opener;
  closers_ += closer;
  return *this;
}

void JsonLine::start(std::string_view name) {
  if (out_.back() != '{' && out_.back() != '[') out_ += ',';
  if (!name.empty()) out_.append("\"").append(name).append("\":");
}

Datum::Datum(double value, int decimals) : type(Type::Real) {
  if (!std::isfinite(value)) return;
  kind = Kind::Literal;
  text = fmt::format("{:.{}f}", value, decimals);
  if (text.starts_with('-') && text.find_first_of("123456789") == std::string::npos) text.erase(0, 1);
}

}  // namespace sgfkit::sgf
