#include "sgf/render/svg.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/analysis/common/signature.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Color;

// Lines lie 20 units apart, so that every coordinate is a short whole number.
constexpr int kStep = 20;
constexpr int kMargin = 30;
constexpr int kCaptionLine = 14;

int position(int line) { return kMargin + kStep * line; }

/// Equal dots or squares cost a few bytes each as the ends of one path.
class Spots {
 public:
  void add(go::Point point) { path_ += fmt::format("M{} {}h.01", position(point.x), position(point.y)); }

  std::string draw(std::string_view color, double width, std::string_view cap = "round") const {
    if (path_.empty()) return "";
    return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="{}"/>)", path_, color,
                       width, cap);
  }

 private:
  std::string path_;
};

std::string text_element(int x, int y, std::string_view text, std::string_view attributes = "") {
  return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x, y, attributes, escape_markup(text));
}

std::string draw_grid(go::Size size) {
  std::string lines;
  std::string names;
  for (int x = 0; x < size.width; ++x) {
    lines += fmt::format("M{} {}V{}", position(x), position(0), position(size.height - 1));
    names += text_element(position(x), 14, go::column_name(x));
  }
  for (int y = 0; y < size.height; ++y) {
    lines += fmt::format("M{} {}H{}", position(0), position(y), position(size.width - 1));
    names += text_element(10, position(y) + 3, std::to_string(size.height - y));
  }
  Spots stars;
  for (const go::Point point : go::star_points(size)) stars.add(point);
  return fmt::format(
      R"(<path d="{}" stroke="#4a3b20" stroke-width=".7" stroke-linecap="square"/>{}<g font-size="9" fill="#4a3b20">{}</g>)",
      lines, stars.draw("#4a3b20", 4.5), names);
}

std::string draw_heat(const Diagram& diagram) {
  std::string squares;
  for (const auto& [point, heat] : diagram.heat) {
    squares += fmt::format(R"(<path d="M{} {}h20v20h-20" opacity="{:.2f}"/>)", position(point.x) - kStep / 2,
                           position(point.y) - kStep / 2, 0.9 * heat);
  }
  return squares.empty() ? "" : R"(<g fill="#8c0d26">)" + squares + "</g>";
}

std::string draw_stones(const Diagram& diagram) {
  go::PerColor<Spots> living;
  go::PerColor<Spots> dead;
  go::PerColor<Spots> territory;

  for (int y = 0; y < diagram.board.size().height; ++y) {
    for (int x = 0; x < diagram.board.size().width; ++x) {
      const Color stone = diagram.board.at({x, y});
      const auto found = diagram.marks.find({x, y});
      const auto is = [&](Mark mark) { return found != diagram.marks.end() && found->second == mark; };
      if (stone != Color::None) (is(Mark::Dead) || is(Mark::Prisoner) ? dead : living)[stone].add({x, y});
      if (is(Mark::BlackPoint) || (is(Mark::Dead) && stone == Color::White)) territory.black.add({x, y});
      if (is(Mark::WhitePoint) || (is(Mark::Dead) && stone == Color::Black)) territory.white.add({x, y});
    }
  }
  const auto stones = [](const go::PerColor<Spots>& spots) {
    return spots.black.draw("#111", 19.4) + spots.white.draw("#111", 19.4) + spots.white.draw("#fff", 18);
  };
  return stones(living) + "<g opacity=\".45\">" + stones(dead) + "</g>" +
         territory.black.draw("#111", 7, "square") + territory.white.draw("#fff", 7, "square");
}

std::string draw_labels(const Diagram& diagram) {
  Spots gaps;
  std::string texts;
  std::map<go::Point, std::string> labels = diagram.labels;
  for (const auto& [point, number] : diagram.numbers) labels[point] = std::to_string(number);
  for (const go::Point point : diagram.unsettled) {
    texts += fmt::format(R"(<circle cx="{}" cy="{}" r="8.5" fill="none" stroke="#d11" stroke-width="1.6"/>)",
                         position(point.x), position(point.y));
  }
  for (const auto& [point, text] : labels) {
    const Color stone = diagram.board.at(point);
    if (stone == Color::None) gaps.add(point);
    const int size = stone == Color::None ? 14 : text.size() > 2 ? 9 : 11;
    texts += text_element(
        position(point.x), position(point.y) + size / 3 + (size == 11 ? 1 : 0), text,
        fmt::format(R"( font-size="{}"{})", size, stone == Color::Black ? R"( fill="#fff")" : ""));
  }
  if (diagram.focus && diagram.board.size().contains(*diagram.focus)) {
    texts += fmt::format(R"(<circle cx="{}" cy="{}" r="5.5" fill="none" stroke="#e22" stroke-width="2"/>)",
                         position(diagram.focus->x), position(diagram.focus->y));
  }
  return gaps.draw("#e6c27a", 16) + texts;
}

}  // namespace

std::string escape_markup(std::string_view bytes) {
  std::string text = printable(bytes);
  text::replace_all(text, "&", "&amp;");
  text::replace_all(text, "<", "&lt;");
  text::replace_all(text, ">", "&gt;");
  text::replace_all(text, "\"", "&quot;");
  for (const std::string_view not_in_xml : {"\uFFFE", "\uFFFF"})
    text::replace_all(text, not_in_xml, "\uFFFD");
  return text;
}

std::string draw_svg(const Diagram& diagram, std::string_view title,
                     const std::vector<std::string>& caption) {
  const go::Size size = diagram.board.size();
  const int board_width = position(size.width - 1) + kStep;
  const int board_height = position(size.height - 1) + kStep;
  int width = board_width;
  int height = board_height + (caption.empty() ? 0 : 6);
  std::string below;
  for (const std::string& line : caption) {
    below += text_element(6, height + 10, line, R"( xml:space="preserve")");
    height += kCaptionLine;
    width = std::max(width, 12 + 6 * static_cast<int>(display_width(printable(line))));
  }
  if (!below.empty())
    below = R"(<g font-family="monospace" font-size="10" text-anchor="start">)" + below + "</g>";
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" {10}>)"
                     R"(<title>{3}</title><rect width="{0}" height="{1}" fill="#fff"/>)"
                     R"(<rect width="{4}" height="{5}" fill="#e6c27a"/>{6}{7}{8}{9}</svg>)"
                     "\n",
                     width, height, width * 3 / 2, escape_markup(title), board_width, board_height,
                     draw_grid(size) + draw_heat(diagram), draw_stones(diagram), draw_labels(diagram), below,
                     kPictureAttributes);
}

std::vector<std::string> explain_marks(const Diagram& diagram) {
  std::vector<std::string> lines;
  if (!diagram.marks.empty()) lines.emplace_back("Square: a point for the player of its colour");
  if (std::ranges::any_of(diagram.marks, [](const auto& mark) { return mark.second <= Mark::Prisoner; }))
    lines.emplace_back("Faint stone: dead");
  if (!diagram.numbers.empty()) lines.emplace_back("Number: a move added to finish the game");
  if (!diagram.unsettled.empty()) lines.emplace_back("Red ring: unsettled, or needed a move");
  return lines;
}

}  // namespace sgfkit::sgf
