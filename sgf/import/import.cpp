#include "sgf/import/import.h"

#include <array>

#include "sgf/import/draft.h"
#include "sgf/import/json_framer.h"
#include "sgf/import/sensei.h"
#include "sgf/syntax/lookahead.h"

namespace sgfkit::foreign {
namespace {

// The board's size and other numbers stand on fixed lines.
bool looks_like_ngf(std::string_view head) {
  const std::vector<std::string_view> lines = ngf_lines(head.substr(0, 1024));
  const auto is_number = [&](std::size_t line) { return text::to_number(lines[line]).has_value(); };
  if (has_older_ngf_layout(head)) return lines.size() >= 11 && is_number(6);
  return lines.size() >= 12 && is_number(1) && is_number(5) && is_number(6);
}

}  // namespace

Format detect_format(std::string_view head) {
  if (head.starts_with("(;")) return Format::Sgf;
  const std::string_view start = text::trim(without_mark(head));
  if (start.starts_with('(') && syntax::starts_tree(start, 0)) return Format::Sgf;
  if (looks_like_json(head)) return Format::Ogs;
  if (start.starts_with("\\HS")) return Format::Gib;
  if (looks_like_sensei(head)) return Format::Sensei;
  if (!start.starts_with('(') && text::lower(start.substr(0, 200)).find("[header]") != text::kNowhere)
    return Format::Ugf;
  return looks_like_ngf(head) ? Format::Ngf : looks_like_grid(head) ? Format::Grid : Format::Sgf;
}

std::string_view name(Format format) {
  constexpr std::array<std::string_view, 7> kNames{"SGF", "GIB", "NGF", "UGF", "diagram", "grid", "JSON"};
  return kNames[static_cast<std::size_t>(format)];
}

std::string_view declared_encoding(Format format, std::string_view bytes) {
  const std::string_view opener = format == Format::Ugf ? "Lang=" : "CA[";
  if (format != Format::Ugf && format != Format::Sgf) return "";
  for (std::size_t at = bytes.find(opener); at != text::kNowhere; at = bytes.find(opener, at + 1)) {
    if (at > 0 && text::is_upper(bytes[at - 1])) continue;
    const std::string_view rest = bytes.substr(at + opener.size(), 40);
    return text::trim(rest.substr(0, rest.find_first_of("]\r\n")));
  }
  return "";
}

Conversion convert(Format format, std::string_view text) {
  return format == Format::Gib    ? convert_gib(text)
         : format == Format::Ngf  ? convert_ngf(text)
         : format == Format::Ugf  ? convert_ugf(text)
         : format == Format::Ogs  ? convert_ogs(text)
         : format == Format::Grid ? convert_grid(text)
                                  : convert_sensei(text);
}

}  // namespace sgfkit::foreign
