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
  const bool is_black = stone == go::Color::Black;
  if (const auto number = diagram.numbers.find(point); number != diagram.numbers.end())
    return style.paint(is_black ? Ink::Cyan : Ink::Bold,
                       fmt::format("{}{}", is_black ? 'X' : 'O', number->second % 100));
  const bool is_unsettled = diagram.unsettled.contains(point);
  if (const auto mark = diagram.marks.find(point); mark != diagram.marks.end()) {
    if (stone != go::Color::None) return style.paint(Ink::Red, is_black ? "x" : "o");
    if (is_unsettled) return style.paint(Ink::Yellow, mark->second == Mark::BlackPoint ? "B" : "W");
    return style.paint(Ink::Dim, mark->second == Mark::BlackPoint ? "b" : "w");
  }
  if (is_unsettled) return style.paint(Ink::Yellow, stone == go::Color::None ? "?" : is_black ? "#" : "@");
  if (stone == go::Color::None) return style.paint(Ink::Dim, is_star ? "+" : ".");
  return stone == go::Color::Black ? style.paint(Ink::Cyan, "X") : style.paint(Ink::Bold, "O");
}

// Columns beyond Z have two letters, one above the other.
std::string column_names(int width, std::string_view gap) {
  std::string upper = "  ";
  std::string lower = "  ";
  for (int x = 0; x < width; ++x) {
    const std::string name = go::column_name(x);
    (upper += x > 0 ? gap : " ") += name.size() > 1 ? name.front() : ' ';
    (lower += x > 0 ? gap : " ") += name.back();
  }
  return (upper.back() != ' ' ? ' ' + upper + "\n " : " ") + lower + '\n';
}

}  // namespace

std::string draw_text(const Diagram& diagram, const Style& style) {
  const go::Size size = diagram.board.size();
  const std::vector<go::Point> stars = go::star_points(size);
  const bool is_wide = !diagram.numbers.empty();
  const std::string columns = column_names(size.width, is_wide ? "  " : " ");
  std::string out = columns;
  for (int y = 0; y < size.height; ++y) {
    out += fmt::format("{:3}", size.height - y);
    std::string gap = " ";  // before the next symbol; a number eats into it
    for (int x = 0; x <= size.width; ++x) {
      const go::Point point(x, y);
      if (!gap.empty() && x < size.width && diagram.focus == point) gap.back() = '(';
      if (!gap.empty() && x > 0 && diagram.focus == go::Point(x - 1, y)) gap.front() = ')';
      out += gap;
      if (x == size.width) break;
      out += symbol(diagram, point, std::ranges::find(stars, point) != stars.end(), style);
      const auto number = diagram.numbers.find(point);
      const std::size_t digits = number == diagram.numbers.end() ? 0 : number->second % 100 < 10 ? 1 : 2;
      gap.assign(!is_wide ? 1 : (x + 1 == size.width ? 3 : 2) - digits, ' ');
    }
    out += fmt::format("{}\n", size.height - y);
  }
  return out + columns;
}

}  // namespace sgfkit::sgf
