#include "sgf/analysis/editing/difference.h"

#include <algorithm>
#include <map>
#include <set>

#include "sgf/analysis/common/properties.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

bool means_the_same(std::string_view property, const Info& a, const Info& b) {
  if (property == "KM") return a.komi && a.komi == b.komi;
  if (property == "RE") return a.result && a.result == b.result;
  if (property == "DT") return a.date && a.date == b.date && a.last_date == b.last_date;
  if (property == "TM") return a.seconds && a.seconds == b.seconds;
  if (property == "HA") return a.handicap == b.handicap;
  if (property == "SZ") return a.size == b.size;
  return text::is_one_of(property, {"CA", "FF", "AP", "GM", "ST"});
}

go::Move LineDifference::turned(go::Move move, go::Size size) const {
  return {swaps_colors ? opponent(move.color) : move.color,
          size.contains(move.point) ? symmetry.apply(move.point, size) : move.point};
}

// The way that gives the most stones which the first record plays at about the same time.
void LineDifference::choose_orientation(const MainLine& a, const MainLine& b) {
  constexpr int kSlack = 20;
  std::map<std::pair<go::Color, go::Point>, std::vector<int>> times;
  for (const go::Move stone : stones_of(a.start)) times[{stone.color, stone.point}].push_back(0);
  for (int number = 0; const go::Move move : a.moves) times[{move.color, move.point}].push_back(++number);
  const auto fits = [&](go::Move move, int number) {
    const auto found = times.find({move.color, move.point});
    int fit = 0;
    for (const int time : found != times.end() ? std::span(found->second) : std::span<int>())
      fit = std::max(fit, time == number ? 3 : std::abs(time - number) <= kSlack ? 2 : 0);
    return fit;
  };
  std::tuple<int, go::Symmetry, bool> best{-1, {}, false};
  for (const bool swaps : {false, true}) {
    for (const go::Symmetry each : go::kSymmetries) {
      if (each.apply(b.start.size()) != a.start.size()) continue;
      symmetry = each;
      swaps_colors = swaps;
      int count = 0;
      for (const go::Move stone : stones_of(b.start)) count += fits(turned(stone, b.start.size()), 0);
      for (int number = 0; const go::Move move : b.moves)
        count += fits(turned(move, b.start.size()), ++number);
      if (count > std::get<0>(best)) best = {count, each, swaps};
    }
  }
  has_other_size = std::get<0>(best) < 0;
  std::tie(std::ignore, symmetry, swaps_colors) = best;
}

LineDifference::LineDifference(const MainLine& a, const MainLine& b) {
  choose_orientation(a, b);
  if (has_other_size) return;
  std::vector<go::Move> stones = stones_of(b.start);
  for (go::Move& stone : stones) stone = turned(stone, b.start.size());
  for (const go::Move stone : stones_of(a.start)) {
    if (std::erase(stones, stone) == 0) setup.push_back({.color = stone.color, .a = stone.point});
  }
  for (const go::Move stone : stones) setup.push_back({.color = stone.color, .b = stone.point});

  std::vector<go::Move> others = b.moves;
  for (go::Move& move : others) move = turned(move, b.start.size());
  // The longest common subsequence of what follows each pair of places.
  const std::size_t rows = a.moves.size();
  const std::size_t columns = others.size();
  std::vector<std::uint16_t> table((rows + 1) * (columns + 1));
  const auto longest = [&](std::size_t row, std::size_t column) -> std::uint16_t& {
    return table[row * (columns + 1) + column];
  };
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t column = columns; column-- > 0;)
      longest(row, column) = a.moves[row] == others[column]
                                 ? static_cast<std::uint16_t>(longest(row + 1, column + 1) + 1)
                                 : std::max(longest(row + 1, column), longest(row, column + 1));
  }
  shared = longest(0, 0);
  partners.resize(columns);
  for (std::size_t row = 0, column = 0; row <= rows && column <= columns; ++row, ++column) {
    const std::size_t first_row = row;
    const std::size_t first_column = column;
    while ((row < rows || column < columns) &&
           (row == rows || column == columns || a.moves[row] != others[column]))
      ++(column == columns || (row < rows && longest(row + 1, column) >= longest(row, column + 1)) ? row
                                                                                                   : column);
    add_gap(std::span(a.moves).subspan(first_row, row - first_row), static_cast<int>(first_row) + 1,
            std::span(others).subspan(first_column, column - first_column),
            static_cast<int>(first_column) + 1);
    if (row < rows && column < columns) partners[column] = static_cast<int>(row) + 1;
  }
  join_reordered();
}

// Moves of one colour that face each other are one move on two points.
void LineDifference::add_gap(std::span<const go::Move> a, int first_in_a, std::span<const go::Move> b,
                             int first_in_b) {
  while (!a.empty() || !b.empty()) {
    const bool both = !a.empty() && !b.empty() && a.front().color == b.front().color;
    const bool takes_a = both || a.size() >= b.size();
    const bool takes_b = both || !takes_a;
    MoveDifference& difference =
        moves.emplace_back(MoveDifference{first_in_a, (takes_a ? a : b).front().color});
    if (takes_a) difference.a = a.front().point;
    if (takes_b) difference.b = b.front().point;
    numbers_in_b_.push_back(first_in_b);
    changes_.push_back({both      ? MoveChange::Kind::Replace
                        : takes_a ? MoveChange::Kind::Remove
                                  : MoveChange::Kind::Insert,
                        first_in_a, difference.b.value_or(go::kPass)});
    a = a.subspan(takes_a ? 1 : 0);
    b = b.subspan(takes_b ? 1 : 0);
    first_in_a += takes_a ? 1 : 0;
    first_in_b += takes_b ? 1 : 0;
  }
}

void LineDifference::join_reordered() {
  std::multimap<std::pair<go::Color, go::Point>, std::size_t> only_in_b;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (!moves[index].a && moves[index].b != go::kPass)
      only_in_b.insert({{moves[index].color, moves[index].b.value_or(go::kPass)}, index});
  }
  for (MoveDifference& difference : moves) {
    const auto twin =
        difference.b ? only_in_b.end() : only_in_b.find({difference.color, difference.a.value_or(go::kPass)});
    if (twin == only_in_b.end()) continue;
    difference.b = difference.a;
    difference.number_in_b = numbers_in_b_[twin->second];
    moves[twin->second].color = go::Color::None;
    only_in_b.erase(twin);
  }
  std::erase_if(moves, [](const MoveDifference& difference) {
    return difference.color == go::Color::None || difference.number == difference.number_in_b;
  });
}

GameSnapshot::GameSnapshot(const Record& record)
    : name(record), info(record.info), line(record), headers(list_headers(record)) {
  const syntax::Tree& tree = record.tree;
  const std::span<const syntax::Value> later = std::span(tree.values).subspan(tree.values_of(0).size());
  has_study = tree.main_line < tree.nodes.size() ||
              std::ranges::count(later, syntax::key("C"), &syntax::Value::key) > 0;
}

std::vector<HeaderDifference> compare_headers(const GameSnapshot& a, const GameSnapshot& b) {
  const std::map<std::string, std::string> in_a(a.headers.begin(), a.headers.end());
  const std::map<std::string, std::string> in_b(b.headers.begin(), b.headers.end());
  std::vector<HeaderDifference> differences;
  std::set<std::string> seen;
  for (const GameSnapshot* side : {&a, &b}) {
    for (const auto& [property, value] : side->headers) {
      HeaderDifference difference{property, in_a.contains(property) ? in_a.at(property) : "",
                                  in_b.contains(property) ? in_b.at(property) : ""};
      if (seen.insert(property).second && difference.a != difference.b &&
          (!means_the_same(property, a.info, b.info) ||
           (property == "DT" &&
            std::max(std::ranges::count(difference.a, ','), std::ranges::count(difference.b, ',')) > 1)))
        differences.push_back(std::move(difference));
    }
  }
  return differences;
}

}  // namespace sgfkit::sgf
