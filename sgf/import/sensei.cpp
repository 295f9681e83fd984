#include "sgf/import/sensei.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>

#include "sgf/document/coordinates.h"
#include "sgf/import/draft.h"
#include "sgf/text/strings.h"

namespace sgfkit::foreign {
namespace {

using go::Color;

class SenseiReader {
 public:
  SenseiDiagram run(std::string_view text) {
    const std::vector<std::string_view> lines = lines_of(without_mark(text));
    const auto is_diagram = [](std::string_view line) { return line.starts_with("$$"); };
    const auto first = std::ranges::find_if(lines, is_diagram);
    const auto end = std::find_if_not(first, lines.end(), is_diagram);
    for (auto line = first; line != end && diagram_.fault.empty(); ++line) {
      diagram_.bad_line = static_cast<std::size_t>(line - lines.begin()) + 1;
      line == first&& is_heading(line->substr(2)) ? read_heading(line->substr(2))
                                                  : read_row(text::trim(line->substr(2)));
    }
    if (const auto next = std::find_if(end, lines.end(), is_diagram); next != lines.end())
      diagram_.next_diagram = static_cast<std::size_t>(next - lines.begin()) + 1;
    if (diagram_.fault.empty()) place();
    if (diagram_.fault.empty()) diagram_.bad_line = 0;
    return std::move(diagram_);
  }

 private:
  // A row has single signs, or nothing but an edge.
  static bool is_heading(std::string_view line) {
    if (line.empty() || !text::is_space(line.front()))
      return line.empty() || text::is_letter(line.front()) || text::is_digit(line.front());
    return std::ranges::any_of(text::split(line, ' '), [](std::string_view word) {
      return word.size() > 1 && word.find_first_not_of("-+|.,XO") != text::kNowhere;
    });
  }

  // "$$Wc13m21 Title": who starts, coordinates, the board, and the first number.
  void read_heading(std::string_view line) {
    const std::string_view options = line.substr(0, line.find(' '));
    diagram_.title = text::trim(line.substr(options.size()));
    if (options.starts_with('W')) first_color_ = Color::White;
    const std::size_t size = std::min(options.find_first_of("0123456789m"), options.size());
    const std::size_t start = std::min(options.find('m'), options.size());
    side_ = text::to_number(options.substr(size, start - std::min(size, start))).value_or(side_);
    diagram_.first_number =
        std::clamp(text::to_number(options.substr(std::min(start + 1, options.size()))).value_or(1), 1, 9999);
  }

  void read_row(std::string_view line) {
    if (line.empty() || line.starts_with('[') || line.starts_with('{')) return;  // links and arrows
    std::string row(line);
    std::erase_if(row, text::is_space);
    if (row.find_first_not_of("-+|%_") == text::kNowhere && row.size() > 2) {
      (rows_.empty() ? diagram_.has_top : diagram_.has_bottom) |= row.find_first_of("-%") != text::kNowhere;
      return;
    }
    diagram_.has_left |= text::contains("|%", row.substr(0, 1));
    diagram_.has_right |= text::contains("|%", row.substr(row.size() - 1));
    std::erase_if(row, [](char c) { return c == '|' || c == '%'; });
    const auto is_sign = [](char c) {
      return text::is_lower(c) || text::is_digit(c) ||
             text::contains(".,XOBW#@YQZPCSTM?*_", std::string(1, c));
    };
    if (!std::ranges::all_of(row, is_sign)) diagram_.fault = "this row has a sign that no diagram has";
    if (!rows_.empty() && row.size() != rows_.front().size())
      diagram_.fault = "this row is not as long as the first";
    rows_.push_back(std::move(row));
  }

  void place() {
    SenseiDiagram& all = diagram_;
    all.shown = {rows_.empty() ? 0 : static_cast<int>(rows_.front().size()), static_cast<int>(rows_.size())};
    all.board = {all.has_left && all.has_right ? all.shown.width : std::max(side_, all.shown.width),
                 all.has_top && all.has_bottom ? all.shown.height : std::max(side_, all.shown.height)};
    // Half a board has the other half's size.
    if (all.has_left && all.has_right && !(all.has_top && all.has_bottom))
      all.board.height = std::max(all.shown.width, all.shown.height);
    if (all.has_top && all.has_bottom && !(all.has_left && all.has_right))
      all.board.width = std::max(all.shown.width, all.shown.height);
    if (!all.shown.valid() || !all.board.valid()) {
      all.fault = "there is no diagram of up to 52 lines each way";
      return;
    }
    const auto offset = [](int room, bool before, bool after) {
      return before ? 0 : after ? room : room / 2;
    };
    all.origin = {offset(all.board.width - all.shown.width, all.has_left, all.has_right),
                  offset(all.board.height - all.shown.height, all.has_top, all.has_bottom)};
    take_small_letters_for_stones();
    for (int y = 0; const std::string& row : rows_) {
      for (int x = 0; const char sign : row) read_sign(sign, {all.origin.x + x++, all.origin.y + y});
      ++y;
    }
    add_moves();
  }

  // A letter marks a point. But a diagram without any X or O has its stones in small letters, and where x or
  // o stands many times beside capitals, nobody can tell.
  void take_small_letters_for_stones() {
    constexpr std::ptrdiff_t kMostOfOneLetter = 4;
    const auto count = [&](char sign) {
      std::ptrdiff_t found = 0;
      for (const std::string& row : rows_) found += std::ranges::count(row, sign);
      return found;
    };
    const auto is_stone = [&](char sign) { return count(sign) > 0; };
    if (std::ranges::none_of(std::string_view("XOBW#@YQZP"), is_stone)) {
      for (std::string& row : rows_) {
        std::ranges::replace(row, 'x', 'X');
        std::ranges::replace(row, 'o', 'O');
      }
    } else if ((count('x') > 1 && count('X') == 0) || (count('o') > 1 && count('O') == 0) ||
               (count('x') > kMostOfOneLetter && count('o') > kMostOfOneLetter)) {
      diagram_.fault = "x and o may be stones or letters here; write every stone as X or O";
    }
  }

  void read_sign(char sign, go::Point point) {
    constexpr std::string_view kMarked = "BWC#@SYQTZPM";  // black, white and empty, with each mark
    constexpr auto kProperties = std::to_array<std::string_view>({"CR", "SQ", "TR", "MA"});
    const std::size_t marked = kMarked.find(sign);
    if (marked != text::kNowhere) diagram_.marks.push_back({kProperties[marked / 3], point});
    if (sign == 'X' || (marked != text::kNowhere && marked % 3 == 0))
      diagram_.stones.push_back({point, Color::Black});
    if (sign == 'O' || (marked != text::kNowhere && marked % 3 == 1))
      diagram_.stones.push_back({point, Color::White});
    if (sign == '?' || sign == '*' || sign == '_') diagram_.open.push_back(point);
    if (text::is_lower(sign)) diagram_.marks.push_back({"LB", point, sign});
    if (text::is_digit(sign) && !numbered_.emplace(sign == '0' ? 10 : sign - '0', point).second)
      diagram_.fault = fmt::format("the number {} is there twice", sign);
  }

  // The title says where those went that fall on another: "6 at 1", "4 at a".
  void add_moves() {
    std::string title = text::lower(diagram_.title);
    std::ranges::replace_if(
        title, [](char c) { return !text::is_letter(c) && !text::is_digit(c); }, ' ');
    std::vector<std::string_view> words = text::split(title, ' ');
    std::erase(words, "");
    const auto number_in = [&](std::string_view word) {
      return text::to_number(word.substr(word.size() > 1 && !text::is_digit(word.front()) ? 1 : 0))
                 .value_or(0) -
             diagram_.first_number + 1;
    };
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
      const int number = number_in(words[at - 1]);
      if (words[at] != "at" || number < 1 || number > 20) continue;
      const auto letter =
          std::ranges::find(diagram_.marks, words[at + 1].size() == 1 ? words[at + 1].front() : '?',
                            &SenseiDiagram::Mark::letter);
      if (letter != diagram_.marks.end()) numbered_.emplace(number, letter->point);
      if (const auto other = numbered_.find(number_in(words[at + 1])); other != numbered_.end())
        numbered_.emplace(number, other->second);
    }
    for (int number = 1; !numbered_.empty() && number <= numbered_.rbegin()->first; ++number)
      diagram_.moves.push_back({number % 2 == 1 ? first_color_ : opponent(first_color_),
                                numbered_.contains(number) ? numbered_[number] : go::kPass});
  }

  SenseiDiagram diagram_;
  std::vector<std::string> rows_;
  std::map<int, go::Point> numbered_;
  Color first_color_ = Color::Black;
  int side_ = 19;
};

}  // namespace

bool looks_like_sensei(std::string_view text) { return text::trim(without_mark(text)).starts_with("$$"); }

SenseiDiagram read_sensei(std::string_view text) { return SenseiReader().run(text); }

Conversion convert_sensei(std::string_view text) {
  const SenseiDiagram diagram = read_sensei(text);
  const std::vector<std::string_view> lines = lines_of(text);
  if (!diagram.fault.empty())
    return refuse(lines,
                  fmt::format("line {} of this diagram cannot be read: {}", diagram.bad_line, diagram.fault));
  Draft draft;
  draft.set_size(diagram.board);
  draft.set("GN", diagram.title);
  for (const auto [point, color] : diagram.stones)
    draft.place(0, sgf::to_sgf(color).front(), point.x, point.y);
  for (const auto [color, point] : diagram.moves) {
    point == go::kPass ? draft.pass(0, sgf::to_sgf(color).front())
                       : draft.play(0, sgf::to_sgf(color).front(), point.x, point.y);
    if (point == go::kPass)
      draft.doubt(fmt::format("move {} is not in the diagram, and is taken for a pass", draft.moves()));
  }
  if (diagram.first_number > 1 && draft.moves() > 0)
    draft.node(1).set("MN", std::to_string(diagram.first_number));
  for (const auto& [property, point, letter] : diagram.marks)
    draft.node(draft.moves())
        .add(property, sgf::to_sgf(point) + (letter != 0 ? std::string{':', letter} : ""));
  for (const std::string_view line :
       std::span(lines).first(diagram.next_diagram > 0 ? diagram.next_diagram - 1 : lines.size())) {
    if (!line.starts_with("$$") || text::contains_any(line, {"[", "{"})) draft.keep(line);
  }
  if (diagram.next_diagram > 0) draft.keep_next_game(lines, diagram.next_diagram - 1);
  return draft.finish(false);
}

}  // namespace sgfkit::foreign
