#include "sgf/syntax/trail_bytes.h"

#include "sgf/syntax/lookahead.h"

namespace sgfkit::syntax {
namespace {

bool is_lead_byte(char c, std::string_view encoding) {
  const auto byte = static_cast<unsigned char>(c);
  const bool is_half_width_kana = encoding == "CP932" && byte >= 0xA0 && byte < 0xE0;
  return byte > 0x80 && !is_half_width_kana;
}

// Whether what follows a bracket is what follows the end of a value.
bool closes_value(std::string_view bytes, std::size_t bracket) {
  if (text::peek(bytes, bracket) != ']') return false;
  const std::size_t next = skip_structure(bytes, bracket + 1);
  return next == bytes.size() || text::peek(bytes, text::skip(bytes, next, text::is_upper)) == '[';
}

}  // namespace

std::string unescape_trail_bytes(std::string_view bytes, std::string_view encoding) {
  if (!text::is_one_of(encoding, {"CP932", "CP950", "GB18030"}) || !text::contains(bytes, "\\")) return "";
  std::string plain;
  std::size_t done = 0;
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
    if (!is_lead_byte(bytes[at], encoding)) continue;
    const char trail = bytes[++at];
    if (trail == ']') return "";
    if (trail != '\\') continue;
    // Unescaped, the character would be followed by the end of its value, or by an escaped bracket.
    const char next = text::peek(bytes, at + 1);
    const bool is_escape =
        next == ']' ? !closes_value(bytes, at + 1)
                    : next == '\\' && (text::peek(bytes, at + 2) != ']' || closes_value(bytes, at + 2));
    if (!is_escape) return "";
    plain.append(bytes.substr(done, at - done));
    done = ++at;
  }
  return done == 0 ? "" : plain.append(bytes.substr(done));
}

std::string escape_trail_bytes(std::string_view bytes, std::string_view encoding) {
  std::string escaped;
  for (bool is_trail = false; const char c : bytes) {
    if (is_trail && (c == '\\' || c == ']')) escaped += '\\';
    escaped += c;
    is_trail = !is_trail && is_lead_byte(c, encoding);
  }
  return escaped;
}

}  // namespace sgfkit::syntax
