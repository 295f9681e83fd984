// A position that is typed as rows of X, O and dots.
#include <fmt/core.h>

#include <algorithm>

#include "sgf/import/draft.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "sgfkit/go/types.h"

namespace sgfkit::foreign {
namespace {

constexpr std::string_view kColumns = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

// In capitals, with X, O and a dot for their usual other forms, and without what stands between the points.
std::string plain_signs(std::string_view line) {
  std::string signs(line);
  for (const auto& [other, plain] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{{"●", "X"},
                                                                            {"○", "O"},
                                                                            {"·", "."},
                                                                            {"…", "..."},
                                                                            {"\u00a0", " "},
                                                                            {"\u3000", " "},
                                                                            {"|", " "},
                                                                            {"\t", " "}})
    text::replace_all(signs, other, plain);
  const std::vector<std::string_view> words = text::split(signs, ' ');
  const bool has_commas_between =
      std::ranges::any_of(words, [](std::string_view word) { return word.size() > 1; });
  std::erase_if(signs, [&](char c) { return c == ' ' || c == ';' || (c == ',' && has_commas_between); });
  for (char& c : signs) c = c == ',' ? '.' : text::is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return signs;
}

bool is_frame(std::string_view signs) {
  const bool is_line = signs.find_first_not_of("+-") == text::kNowhere && text::contains(signs, "-");
  return is_line || (signs.size() > 1 && kColumns.starts_with(signs));
}

// Without a row's number. A zero at an end is left, since it may be meant for an O.
std::string_view points_of(std::string_view signs) {
  if (signs.starts_with('0')) return signs;
  const std::string_view number = signs.substr(0, text::skip(signs, 0, text::is_digit));
  signs.remove_prefix(number.size());
  if (signs.ends_with(number)) signs.remove_suffix(number.size());
  return signs;
}

bool is_point(char sign) { return sign == 'X' || sign == 'O' || sign == '.' || sign == '+'; }

// A board that is typed with other signs is told so.
bool may_mean_point(char sign) { return is_point(sign) || sign == 'B' || sign == 'W' || sign == '-'; }

bool is_row_with_hashes(std::string_view signs) {
  return signs.find_first_not_of("#O.+") == text::kNowhere && text::contains(signs, "#") &&
         text::contains(signs, ".");
}

// A board that is a line or two short of a usual one has lost them in typing.
std::string fault_of_shape(int width, int height) {
  if (!go::Size{width, height}.valid()) return "a board has up to 52 lines each way";
  const int side = std::max(width, height);
  const bool is_near_usual = std::ranges::any_of(
      std::array{9, 13, 19}, [&](int usual) { return width == usual || height == usual; });
  if (width == height || side - std::min(width, height) > 2 || !is_near_usual) return "";
  return fmt::format("it has {} rows of {} points, so a row or a column is missing or doubled", height,
                     width);
}

struct Fault {
  std::size_t line = 0;
  std::string cause;
};

struct Row {
  std::size_t line = 0;
  std::string points;
  std::optional<int> number;
};

// The first row that does not belong with those above it, and why.
std::optional<Fault> fault_of_order(const std::vector<Row>& rows, bool counts_up) {
  const auto follows = [&](std::size_t row) { return rows[row].line == rows[row - 1].line + 1; };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto expected = static_cast<int>(counts_up ? row + 1 : rows.size() - row);
    if (rows[row].number.value_or(expected) != expected)
      return Fault{rows[row].line, fmt::format("it has the number {}, but is row {} of {}",
                                               rows[row].number.value_or(0), expected, rows.size())};
    if (row >= 2 && row >= rows[row].points.size() && !follows(row) && follows(row - 1))
      return Fault{rows[row].line, "another board begins there, and a file holds one"};
  }
  return std::nullopt;
}

// From the top of the board.
std::optional<Fault> read_rows(const std::vector<std::string_view>& lines, std::vector<Row>& rows) {
  std::optional<std::size_t> letters;
  for (std::size_t line = 0; line < lines.size() && std::ssize(rows) <= go::kMaxLines; ++line) {
    const std::string signs = plain_signs(lines[line]);
    if (signs.size() > 1 && kColumns.starts_with(signs)) letters = line;
    if (signs.starts_with("ABCDEFGHI")) return Fault{line, "the columns of a board leave out the letter I"};
    if (is_row_with_hashes(signs)) return Fault{line, "a black stone is X, and a remark begins with #"};
    if (signs.empty() || is_frame(signs) || lines[line].starts_with('#')) continue;
    const std::string_view points = points_of(signs);
    if (points.empty() || !std::ranges::all_of(points, is_point))
      return Fault{line, fmt::format("\"{}\" is no row of X, O and dots; a remark begins with #",
                                     text::excerpt(lines[line]))};
    if (!rows.empty() && points.size() != rows.front().points.size())
      return Fault{line, fmt::format("it has {} points, and the first row has {}", points.size(),
                                     rows.front().points.size())};
    rows.push_back(
        {line, std::string(points), text::to_number(signs.substr(0, text::skip(signs, 0, text::is_digit)))});
  }
  const auto height = static_cast<int>(rows.size());
  const int width = rows.empty() ? 0 : static_cast<int>(rows.front().points.size());
  if (const std::string fault = fault_of_shape(width, height); !fault.empty())
    return Fault{rows.empty() ? 0 : rows.back().line, fault};
  if (letters && std::ssize(plain_signs(lines[*letters])) != width)
    return Fault{*letters, fmt::format("it names {} columns, and the rows have {} points",
                                       plain_signs(lines[*letters]).size(), width)};
  const bool counts_up = rows.front().number == 1;
  if (std::optional<Fault> fault = fault_of_order(rows, counts_up)) return fault;
  if (counts_up) std::ranges::reverse(rows);  // so that the points keep their names
  return std::nullopt;
}

}  // namespace

bool looks_like_grid(std::string_view head) {
  if (text::contains(head, "(;")) return false;
  std::size_t lines = 0;
  std::size_t rows = 0;
  bool has_stones = false;
  for (const std::string_view line : lines_of(head.substr(0, 4096))) {
    const std::string signs = plain_signs(line);
    if (signs.empty() || is_frame(signs) || line.starts_with('#')) continue;
    const std::string_view points = points_of(signs);
    const bool is_row =
        points.size() >= 2 && 4 * std::ranges::count_if(points, may_mean_point) >= 3 * std::ssize(points);
    ++lines;
    rows += is_row ? 1 : 0;
    has_stones |= is_row && points.find_first_of("XOBW") != text::kNowhere;
  }
  return has_stones && rows >= 2 && 2 * rows > lines;
}

Conversion convert_grid(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  std::vector<Row> rows;
  if (const std::optional<Fault> fault = read_rows(lines, rows))
    return refuse(lines,
                  fmt::format("line {} of this grid cannot be read: {}", fault->line + 1, fault->cause));
  Draft draft;
  draft.set_size({static_cast<int>(rows.front().points.size()), static_cast<int>(rows.size())});
  for (int y = 0; const Row& row : rows) {
    for (int x = 0; const char sign : row.points) {
      if (sign == 'X' || sign == 'O') draft.place(0, sign == 'X' ? 'B' : 'W', x, y);
      ++x;
    }
    ++y;
  }
  for (const std::string_view line : lines) {
    if (line.starts_with('#')) draft.keep(line);
  }
  return draft.finish(false);
}

}  // namespace sgfkit::foreign
