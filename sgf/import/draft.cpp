#include "sgf/import/draft.h"

#include <fmt/core.h>

#include "sgf/document/coordinates.h"
#include "sgf/document/originals.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "sgfkit/go/amount.h"
#include "sgfkit/go/board.h"

namespace sgfkit::foreign {
std::string letters(int x, int y) {
  return go::Size{go::kMaxLines, go::kMaxLines}.contains({x, y}) ? sgf::to_sgf(go::Point(x, y)) : "";
}

std::string_view without_mark(std::string_view text) {
  return text.substr(text.starts_with(text::kByteOrderMark) ? text::kByteOrderMark.size() : 0);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines =
      text::split(without_mark(text), text::contains(text, "\n") ? '\n' : '\r');
  std::ranges::transform(lines, lines.begin(), text::trim);
  return lines;
}

bool has_older_ngf_layout(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text.substr(0, 1024));
  return lines.size() > 6 && lines[1].starts_with("GI") && lines[6].starts_with("GI") &&
         !text::to_number(text::trim(lines[1].substr(2)));
}

std::vector<std::string_view> ngf_lines(std::string_view text) {
  std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() > 1 && lines[1].starts_with("GI")) {
    for (std::string_view& line : lines) line = line.starts_with("GI") ? text::trim(line.substr(2)) : line;
  }
  if (has_older_ngf_layout(text)) return lines;

  // The title may be blank; the size may not.
  auto first = lines.begin();
  while (lines.end() - first > 1 && first->empty() && !text::to_number(first[1])) ++first;
  lines.erase(lines.begin(), first);
  return lines;
}

std::string from_tenths(std::string_view text) {
  const std::optional<int> tenths = text::to_number(text::trim(text));
  return tenths ? go::Amount::from_hundredths(std::int64_t{*tenths} * 10).to_string() : "";
}

Draft::Draft() {
  set("GM", "1");
  set("FF", "4");
  set("CA", "UTF-8");
}

void Draft::set(std::string_view property, std::string_view text) {
  if (!text::trim(text).empty()) node(0).set(property, text::trim(text));
}

void Draft::set_size(go::Size size) {
  set("SZ",
      size.width == size.height ? std::to_string(size.width) : fmt::format("{}:{}", size.width, size.height));
}

void Draft::keep(std::string_view text) {
  if (!text.empty())
    kept_.push_back(sgf::Original{sgf::Original::Kind::Source, std::string(text)}.to_string());
}

void Draft::pass_over(std::size_t line, std::string_view text) {
  unknown_lines_.emplace_back(line + 1, text::excerpt(text));
  keep(text);
}

void Draft::play(std::size_t line, char color, int x, int y) {
  const std::string point = letters(x, y);
  point.empty() ? reject(line, fmt::format("{} {} {}", color, x, y)) : add_move(line, color, point);
}

void Draft::pass(std::size_t line, char color) { add_move(line, color, ""); }

void Draft::place(std::size_t line, char color, int x, int y) {
  const std::string point = letters(x, y);
  if (point.empty()) return reject(line, fmt::format("{} {} {}", color, x, y));
  (color == 'B' ? black_stones_ : white_stones_).push_back(point);
}

void Draft::reject(std::size_t line, std::string_view text) {
  bad_lines_.push_back(line + 1);
  keep(text);
}

void Draft::imply_handicap(int stones, int size) {
  if (stones < 2) return;
  set("HA", std::to_string(stones));
  next_color_ = 'W';
  std::vector<go::Point> points =
      go::Size{size, size}.valid() ? go::handicap_points({size, size}, stones) : std::vector<go::Point>();
  if (points.size() == 3)
    points[2] = {points[1].x, points[0].y};  // top left, where others take the bottom right
  for (const go::Point point : points) place(0, 'B', point.x, point.y);
}

void Draft::keep_next_game(const std::vector<std::string_view>& lines, std::size_t first,
                           std::size_t skipped) {
  next_game_ = first + skipped + 1;
  // Its header may have passed for lines after our last move.
  std::erase_if(unknown_lines_,
                [&](const auto& line) { return lines_.empty() || line.first > lines_.back(); });
  for (; first < lines.size(); ++first) keep(lines[first]);
}

void Draft::add_move(std::size_t line, char color, const std::string& point) {
  nodes_.back()->end_line();
  nodes_.push_back(&nodes_.back()->add_child());
  nodes_.back()->set(std::string(1, color), point);
  lines_.push_back(line + 1);
  next_color_ = color == 'B' ? 'W' : 'B';
}

Conversion Draft::finish(bool is_cut_off) {
  node(0).set_all("AB", black_stones_);
  node(0).set_all("AW", white_stones_);
  node(0).set_all(sgf::Originals::kName, kept_);
  return {.sgf = document_.to_string(),
          .lines = std::move(lines_),
          .bad_lines = std::move(bad_lines_),
          .unknown_lines = std::move(unknown_lines_),
          .is_cut_off = is_cut_off,
          .doubts = std::move(doubts_),
          .next_game = next_game_};
}

Conversion refuse(const std::vector<std::string_view>& lines, std::string fault) {
  Draft draft;
  for (const std::string_view line : lines) draft.keep(line);
  Conversion nothing = draft.finish(false);
  nothing.fault = std::move(fault);
  return nothing;
}

}  // namespace sgfkit::foreign
