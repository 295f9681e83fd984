#include "sgf/render/edits/differences.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/render/diagram.h"
#include "sgf/render/json.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostBoards = 5;

std::string_view describe_turn(go::Symmetry symmetry) {
  constexpr auto kTurns = std::to_array<std::string_view>(
      {"", "mirrored left to right", "mirrored top to bottom", "turned by half a turn",
       "mirrored on the diagonal from the top left", "turned by a quarter", "turned by a quarter",
       "mirrored on the diagonal from the top right"});
  return kTurns[(symmetry.flips_x ? 1U : 0U) + (symmetry.flips_y ? 2U : 0U) +
                (symmetry.transposes ? 4U : 0U)];
}

std::string point_name(go::Point point, go::Size size) {
  return size.contains(point) || point == go::kPass ? go::name(point, size) : '[' + to_sgf(point) + ']';
}

// A substitution has only `move`, `a` and `b`.
void add_differences(const std::vector<MoveDifference>& all, JsonLine& line) {
  const auto letters = [](const std::optional<go::Point>& point) {
    return !point ? Datum() : *point == go::kPass ? Datum("pass") : Datum(to_sgf(*point));
  };
  for (const MoveDifference& each : all) {
    line.object().field("move", each.number).field("a", letters(each.a)).field("b", letters(each.b));
    if (!each.a || !each.b) line.field("color", to_sgf(each.color));
    if (each.number_in_b > 0) line.field("move_in_b", each.number_in_b);
    line.close();
  }
  line.close();
}

// A run of moves that only one record has takes one line. Returns how many that was.
std::size_t describe_run(std::span<const MoveDifference> rest, go::Size size, std::string& text) {
  const MoveDifference& first = rest.front();
  const std::string_view color = go::name(first.color);
  if (first.a && first.b) {
    text += first.number_in_b > 0 ? fmt::format("move {}: {} {} is move {} in B\n", first.number, color,
                                                point_name(*first.a, size), first.number_in_b)
                                  : fmt::format("move {}: {} {} in A, {} in B\n", first.number, color,
                                                point_name(*first.a, size), point_name(*first.b, size));
    return 1;
  }
  std::string points;
  std::size_t count = 0;
  for (; count < rest.size(); ++count) {
    const MoveDifference& each = rest[count];
    if (each.a.has_value() != first.a.has_value() || each.b.has_value() != first.b.has_value() ||
        each.number != first.number + (first.a ? static_cast<int>(count) : 0))
      break;
    points += fmt::format("{}{} {}", count == 0 ? "" : ", ", to_sgf(each.color),
                          point_name(each.a.value_or(each.b.value_or(go::kPass)), size));
  }
  text += fmt::format("{} {}: only {} has {}: {}\n", first.a ? "from move" : "after move",
                      first.number - (first.a ? 0 : 1), first.a ? 'A' : 'B', counted(count, "move"),
                      shorten(points, 70));
  return count;
}

std::string draw_difference(const MainLine& line, const MoveDifference& difference, const Style& style) {
  go::Board board = line.start;

  std::vector<go::Change> lifted;
  for (const go::Move move : std::span(line.moves).first(static_cast<std::size_t>(difference.number) - 1)) {
    if (board.size().contains(move.point)) board.put(move, lifted);
  }
  Diagram diagram{board};
  for (const auto& [point, letter] : {std::pair{difference.b, "b"}, {difference.a, "a"}}) {
    if (point && board.size().contains(*point)) diagram.labels[*point] = letter;
  }
  return draw_text(diagram, style);
}

}  // namespace

std::string RecordDifference::json() const {
  std::string out;
  JsonLine json(out);
  json.field("a", label(a.name))
      .field("b", label(b.name))
      .field("same", is_empty())
      .field("turn", describe_turn(line.symmetry))
      .field("colors_swapped", line.swaps_colors)
      .field("shared_moves", line.shared)
      .list("headers");
  for (const HeaderDifference& each : headers)
    json.object().field("property", each.property).field("a", each.a).field("b", each.b).close();
  add_differences(line.setup, json.close().list("setup"));
  add_differences(line.moves, json.list("moves"));
  json.finish();
  return out;
}

std::string RecordDifference::text(bool with_boards, const Style& style) const {
  const go::Size size = a.info.size;
  std::string text =
      fmt::format("A is {}, with {}\nB is {}, with {}\n", label(a.name), counted(a.line.moves.size(), "move"),
                  label(b.name), counted(b.line.moves.size(), "move"));
  const auto shown = [](const std::string& value) {
    return value.empty() ? "(none)" : shorten(printable(value), 60);
  };
  for (const HeaderDifference& each : headers)
    text += fmt::format("{}: {} in A, {} in B\n", each.property, shown(each.a), shown(each.b));
  if (line.has_other_size) return text + "The boards differ in size, so the moves are not compared\n";
  if (3 * line.shared < std::min(a.line.moves.size(), b.line.moves.size()))
    return text +
           fmt::format("These are different games: they share only {}\n", counted(line.shared, "move"));
  if (!describe_turn(line.symmetry).empty())
    text += fmt::format("B is {}; points are named as in A\n", describe_turn(line.symmetry));
  if (line.swaps_colors) text += "B has the colours swapped; they are named as in A\n";
  if (a.has_study || b.has_study) text += "Variations and comments on moves are not compared\n";
  if (a.line.has_later_setup || b.line.has_later_setup)
    text += "Stones that are set up after the first move are not compared\n";
  for (const MoveDifference& each : line.setup)
    text += fmt::format("setup: only {} has {} {}\n", each.a ? 'A' : 'B', go::name(each.color),
                        point_name(each.a.value_or(each.b.value_or(go::kPass)), size));
  std::size_t boards = 0;
  for (std::span rest(line.moves); !rest.empty();) {
    const MoveDifference& first = rest.front();
    rest = rest.subspan(describe_run(rest, size, text));
    if (with_boards && boards++ < kMostBoards) text += draw_difference(a.line, first, style);
  }
  return line.moves.empty() && line.setup.empty() ? text + "The moves are the same\n" : text;
}

}  // namespace sgfkit::sgf
