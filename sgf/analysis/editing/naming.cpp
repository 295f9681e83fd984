#include "sgf/analysis/editing/editor.h"

#include <algorithm>

#include "sgf/analysis/common/properties.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestPart = 200;  // bytes; most file systems allow 255

std::optional<std::string> field_text(std::string_view field, const Record& record) {
  const Info& info = record.info;
  const auto known = [](const auto& value) { return value ? value->to_string() : ""; };
  if (is_property_name(field)) return property_text(record, field);
  if (field == "date") return known(info.date);
  if (field == "year") return known(info.date).substr(0, 4);
  if (field == "black" || field == "white")
    return std::string(record.player(field == "black" ? go::Color::Black : go::Color::White));
  if (field == "black_rank" || field == "white_rank")
    return known(record.ranks[field == "black_rank" ? go::Color::Black : go::Color::White]);
  if (field == "event" || field == "round")
    return std::string(record.header.text(field == "event" ? Field::Event : Field::Round));
  if (field == "result") return known(info.result);
  if (field == "komi") return known(info.komi);
  if (field == "game") return std::to_string(record.frame.number);
  if (field != "name") return std::nullopt;
  const std::string name = record.file().substr(record.file().rfind('/') + 1);
  return name.substr(0, name.rfind('.'));
}

std::string without_unsafe(std::string text) {
  std::ranges::replace_if(
      text,
      [](char c) {
        return (!text::is_high(c) && c <= ' ') || c == '\x7f' ||
               text::contains(R"(/\:*?"<>|)", std::string(1, c));
      },
      '_');
  return text;
}

std::string safe_part(std::string_view part) {
  std::size_t size = 0;
  while (size < part.size() && size < kLongestPart) size += text::first_character(part.substr(size)).size;
  std::string safe(part.substr(0, size));
  if (safe.ends_with('.')) safe.back() = '_';
  if (safe.empty() || safe.starts_with('.') || safe.starts_with('-')) safe.insert(0, 1, '_');
  return safe;
}

}  // namespace

std::string find_unknown_field(std::string_view pattern) {
  const Source source;
  const Record blank(source);
  const std::vector<std::string_view> pieces = text::split(pattern, '{');
  if (text::contains(pieces.front(), "}")) return "}";
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const std::size_t end = piece.find('}');
    if (end == text::kNowhere || !field_text(piece.substr(0, end), blank))
      return '{' + std::string(piece.substr(0, end == text::kNowhere ? end : end + 1));
  }
  return "";
}

std::string fill_template(std::string_view pattern, const Record& record) {
  if (text::lower(pattern).ends_with(".sgf")) pattern.remove_suffix(4);
  const std::vector<std::string_view> pieces = text::split(pattern, '{');
  std::string filled(pieces.front());
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const std::string value = field_text(piece.substr(0, piece.find('}')), record).value_or("");
    filled.append(value.empty() ? "unknown" : without_unsafe(value))
        .append(piece.substr(piece.find('}') + 1));
  }
  std::string path;
  for (const std::string_view part : text::split(filled, '/'))
    path.append(path.empty() ? "" : "/").append(safe_part(part));
  return path;
}

}  // namespace sgfkit::sgf
