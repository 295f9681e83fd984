// Points as SGF writes them: two letters, a to z and then A to Z.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sgf/text/strings.h"
#include "sgfkit/go/types.h"

namespace sgfkit::sgf {

/// The line of a letter, or -1.
constexpr int line_of(char letter) {
  if (letter >= 'a' && letter <= 'z') return letter - 'a';
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : -1;
}

constexpr std::optional<go::Point> parse_point(std::string_view text) {
  if (text.size() != 2 || line_of(text[0]) < 0 || line_of(text[1]) < 0) return std::nullopt;
  return go::Point(line_of(text[0]), line_of(text[1]));
}

/// The point of a move, which may be off the board, or kPass. Empty if the text is neither.
inline std::optional<go::Point> read_move(std::string_view raw, go::Size size) {
  raw = text::trim(raw);
  if (raw.empty() || raw == "``" || (raw == "tt" && !size.contains({19, 19}))) return go::kPass;
  if (raw.size() == 4 && text::lower(raw) == "pass") return go::kPass;
  return parse_point(raw);
}

/// "pd", which may be off the board, or "Q16".
inline std::optional<go::Point> parse_any_point(std::string_view text, go::Size size) {
  const std::optional<go::Point> point = parse_point(text);
  return point ? point : go::parse_point(text, size);
}

/// "pd"; empty for a pass.
inline std::string to_sgf(go::Point point) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return point == go::kPass ? "" : std::string{kLetters[point.x], kLetters[point.y]};
}

/// "B" or "W".
constexpr std::string_view to_sgf(go::Color color) { return color == go::Color::Black ? "B" : "W"; }

/// ";B[pd]".
inline std::string to_sgf(go::Move move) {
  return ';' + std::string(to_sgf(move.color)) + '[' + to_sgf(move.point) + ']';
}

/// "AB[pd][dp]"; empty if there are no points.
template <typename Points>
std::string point_list(std::string_view property, const Points& points) {
  std::string text(points.empty() ? "" : property);
  for (const go::Point point : points) text += '[' + to_sgf(point) + ']';
  return text;
}

/// Both corners belong to it.
struct Rectangle {
  go::Point first;
  go::Point last;

  constexpr int area() const { return (last.x - first.x + 1) * (last.y - first.y + 1); }
  constexpr bool contains(go::Point point) const {
    return point.x >= first.x && point.x <= last.x && point.y >= first.y && point.y <= last.y;
  }
};

/// Reads an element of a point list: "pd", or "aa:cb" with any two opposite corners.
constexpr std::optional<Rectangle> parse_rectangle(std::string_view text) {
  const bool compressed = text.size() == 5 && text[2] == ':';
  const std::optional<go::Point> one = parse_point(compressed ? text.substr(0, 2) : text);
  const std::optional<go::Point> other = compressed ? parse_point(text.substr(3)) : one;
  if (!one || !other) return std::nullopt;
  return Rectangle{{std::min(one->x, other->x), std::min(one->y, other->y)},
                   {std::max(one->x, other->x), std::max(one->y, other->y)}};
}

}  // namespace sgfkit::sgf
