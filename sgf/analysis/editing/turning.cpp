#include "sgf/analysis/editing/editor_steps.h"

#include <algorithm>
#include <utility>

#include "sgf/analysis/editing/main_line.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/properties.h"

namespace sgfkit::sgf {
namespace {

// Anything that is no point of the board, such as a pass, stays as it is.
std::string turn_point(std::string_view text, go::Symmetry symmetry, go::Size size) {
  const std::optional<go::Point> point = parse_point(text::trim(text));
  return point && size.contains(*point) ? to_sgf(symmetry.apply(*point, size)) : std::string(text);
}

std::string turn_value(std::string_view raw, syntax::Key key, go::Symmetry symmetry, go::Size size) {
  const ValueType type = property_type(key).value;
  const std::size_t colon = std::min(raw.find(':'), raw.size());
  const std::string_view first = raw.substr(0, colon);
  const std::string_view second = raw.substr(std::min(colon + 1, raw.size()));
  if (key == syntax::key("XF") && colon < raw.size())
    return std::string(first) + ':' + turn_point(second, symmetry, size);
  if (type < ValueType::Move) return std::string(raw);
  if (colon == raw.size() || type == ValueType::Labels)
    return turn_point(first, symmetry, size).append(raw.substr(colon));
  const std::string ends = turn_point(first, symmetry, size) + ':' + turn_point(second, symmetry, size);
  const std::optional<Rectangle> area = type == ValueType::Lines ? std::nullopt : parse_rectangle(ends);
  return area ? to_sgf(area->first) + ':' + to_sgf(area->last) : ends;
}

}  // namespace

go::Symmetry standard_orientation(const Record& record) {
  const MainLine line(record);
  const go::Size size = line.start.size();
  // Stones that only HA speaks of are the first step, and cannot be turned even if a setup removes some.
  go::Game first = record.game;
  first.rewind(first.steps() > 0 && first.move(0).color == go::Color::None ? 1 : 0);
  // The setup stones from the top right, then the moves.
  const auto key = [&](go::Symmetry symmetry) {
    std::vector<std::tuple<int, int, go::Color>> stones;
    bool moves_handicap = false;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const go::Point point = symmetry.apply({x, y}, size);
        moves_handicap |= record.info.handicap > 0 && (line.start.at(point) != line.start.at({x, y}) ||
                                                       first.board().at(point) != first.board().at({x, y}));
        if (line.start.at({x, y}) != go::Color::None)
          stones.emplace_back(size.width - point.x + point.y, point.y, line.start.at({x, y}));
      }
    }
    std::ranges::sort(stones);
    for (bool is_first = true; const go::Move move : line.moves) {
      if (!size.contains(move.point)) continue;
      const go::Point point = symmetry.apply(move.point, size);
      std::exchange(is_first, false) ? stones.emplace_back(-point.x, point.y, move.color)
                                     : stones.emplace_back(point.y, -point.x, move.color);
    }
    return std::pair(moves_handicap, stones);
  };
  return *std::ranges::min_element(std::span(go::kSymmetries).first(size.width == size.height ? 8 : 4), {},
                                   key);
}

std::vector<Edit> turn_points(const Record& record, go::Symmetry symmetry) {
  std::vector<Edit> edits;
  for (const syntax::Value& value : record.tree.values) {
    const std::string_view raw = record.tree.raw(value.span);
    if (std::string turned = turn_value(raw, value.key, symmetry, record.info.size); turned != raw)
      edits.push_back({value.span, std::move(turned)});
  }
  return edits;
}

}  // namespace sgfkit::sgf
