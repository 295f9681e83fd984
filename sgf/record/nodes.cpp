#include "sgf/record/nodes.h"

#include <fmt/core.h>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {

std::vector<go::Placement> read_setup(const syntax::Tree& tree, std::size_t node, go::Size size,
                                      Severity severity, Findings& findings) {
  // Painting first keeps the result no larger than the board, however often the values overlap.
  std::vector<std::optional<go::Color>> painted(static_cast<std::size_t>(size.area()));
  const auto cell = [&](int x, int y) { return painted.begin() + std::ptrdiff_t{y} * size.width + x; };
  for (const syntax::Value& value : tree.values_of(node)) {
    const std::string_view raw = text::trim(tree.raw(value.span));
    if (!is_setup(value.key) || raw.empty()) continue;
    const std::optional<Rectangle> area = parse_rectangle(raw);
    if (!area || !size.contains(area->last)) {
      findings.add(area ? Code::OffBoard : Code::BadMove, severity, value.span.begin - 1,
                   fmt::format("the setup stone [{}] is not on the {}x{} board", text::excerpt(raw),
                               size.width, size.height));
      continue;
    }
    const go::Color color = mover(value.key & 0xFFU);
    for (int y = area->first.y; y <= area->last.y; ++y)
      std::fill(cell(area->first.x, y), cell(area->last.x + 1, y), color);
  }
  std::vector<go::Placement> placements;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (*cell(x, y)) placements.push_back({{x, y}, **cell(x, y)});
    }
  }
  return placements;
}

}  // namespace sgfkit::sgf
