#include "sgf/render/diagram.h"

#include <fmt/core.h>

#include <algorithm>

namespace sgfkit::sgf {
namespace {

std::string symbol(const Diagram& diagram, go::Point point, bool is_star, const Style& style) {
  using Ink = Style::Ink;
  const go::Color stone = diagram.board.at(point);
  if (const auto label = diagram.labels.find(point); label != diagram.labels.end()) {
    return style.paint(Ink::Green, label->second.substr(0, 1));
  }
  if (const auto mark = diagram.marks.find(point); mark != diagram.marks.end()) {
    if (mark->second == Mark::Dead) return style.paint(Ink::Red, stone == go::Color::Black ? "x" : "o");
    if (stone != go::Color::None) return style.paint(Ink::Yellow, stone == go::Color::Black ? "#" : "@");
    if (mark->second == Mark::Unsettled) return style.paint(Ink::Yellow, "?");
    return style.paint(Ink::Dim, mark->second == Mark::BlackPoint ? "b" : "w");
  }
  if (stone == go::Color::None) return style.paint(Ink::Dim, is_star ? "+" : ".");
  return stone == go::Color::Black ? style.paint(Ink::Cyan, "X") : style.paint(Ink::Bold, "O");
}

// Columns beyond Z have two letters, one above the other.
std::string column_names(int width) {
  std::string upper = "  ";
  std::string lower = "  ";
  for (int x = 0; x < width; ++x) {
    const std::string name = go::column_name(x);
    (upper += ' ') += name.size() > 1 ? name.front() : ' ';
    (lower += ' ') += name.back();
  }
  return (upper.back() != ' ' ? ' ' + upper + "\n " : " ") + lower + '\n';
}

}  // namespace

std::string draw_text(const Diagram& diagram, const Style& style) {
  const go::Size size = diagram.board.size();
  const std::vector<go::Point> stars = go::star_points(size);
  std::string out = column_names(size.width);
  for (int y = 0; y < size.height; ++y) {
    out += fmt::format("{:3}", size.height - y);
    for (int x = 0; x <= size.width; ++x) {
      const go::Point point(x, y);
      const bool opens = x < size.width && diagram.focus == point;
      out += opens ? '(' : x > 0 && diagram.focus == go::Point(x - 1, y) ? ')' : ' ';
      if (x < size.width)
        out += symbol(diagram, point, std::ranges::find(stars, point) != stars.end(), style);
    }
    out += fmt::format("{}\n", size.height - y);
  }
  return out + column_names(size.width);
}

}  // namespace sgfkit::sgf
