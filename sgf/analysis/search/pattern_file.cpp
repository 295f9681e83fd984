#include "sgf/analysis/search/query.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/import/sensei.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Color;
using go::Pattern;

std::optional<Pattern::Allowed> meaning_of(char sign) {
  constexpr Pattern::Allowed kEmpty = Pattern::allow(Color::None);
  switch (sign) {
    case 'X': return Pattern::allow(Color::Black);
    case 'O': return Pattern::allow(Color::White);
    case 'x': return Pattern::allow(Color::Black) | kEmpty;
    case 'o': return Pattern::allow(Color::White) | kEmpty;
    case '.':
    case ',': return kEmpty;
    case '*':
    case '?': return Pattern::kAnything;
    default: return std::nullopt;
  }
}

// The position after its numbered moves.
Pattern read_sensei_pattern(const TextFile& file) {
  const foreign::SenseiDiagram diagram = foreign::read_sensei(file.text);
  if (!diagram.fault.empty())
    throw InputError(fmt::format("{}:{}: {}", file.name, diagram.bad_line, diagram.fault));
  go::Game game(diagram.board);
  game.setup(diagram.stones);
  for (const go::Move move : diagram.moves) game.force(move);
  const auto gap = [](bool is_edge) { return is_edge ? Pattern::Gap(0) : Pattern::Gap(); };
  Pattern pattern{diagram.shown,         {},
                  gap(diagram.has_left), gap(diagram.has_right),
                  gap(diagram.has_top),  gap(diagram.has_bottom)};
  for (int y = 0; y < diagram.shown.height; ++y) {
    for (int x = 0; x < diagram.shown.width; ++x) {
      const go::Point point(diagram.origin.x + x, diagram.origin.y + y);
      pattern.cells.push_back(std::ranges::count(diagram.open, point) > 0
                                  ? Pattern::kAnything
                                  : Pattern::allow(game.board().at(point)));
    }
  }
  return pattern;
}

Pattern read_own_pattern(const TextFile& file) {
  Pattern pattern{{0, 0}, {}};
  const auto& [path, text] = file;
  for (int number = 1; const std::string_view line : text::split(text, '\n')) {
    const std::string place = fmt::format("{}:{}: ", path, number++);
    std::string row(line);
    std::erase_if(row, [](char c) { return text::is_space(c) || c == '$'; });
    if (row.empty()) continue;
    if (text::contains(row, "-") && row.find_first_not_of("-+") == text::kNowhere) {
      (pattern.cells.empty() ? pattern.top : pattern.bottom) = 0;
      continue;
    }
    if (row.starts_with('|')) pattern.left = 0;
    if (row.ends_with('|')) pattern.right = 0;
    std::erase(row, '|');
    if (pattern.size.height++ > 0 && std::ssize(row) != pattern.size.width)
      throw InputError(place + "this row is not as long as the first");
    pattern.size.width = static_cast<int>(row.size());
    for (const char sign : row) {
      if (!meaning_of(sign)) throw InputError(place + "a diagram has only X O x o . * and, for edges, | - +");
      pattern.cells.push_back(*meaning_of(sign));
    }
  }
  if (!pattern.size.valid()) throw InputError(path + ": no diagram of up to 52 lines each way");
  return pattern;
}

}  // namespace

// Our own signs may follow $$ too, and then x and o are no letters.
Pattern read_diagram(const TextFile& file) {
  const bool has_other_signs = file.text.find_first_not_of("$XOxo.,*?|-+ \t\n") != text::kNowhere;
  return has_other_signs && text::contains(file.text, "$$") ? read_sensei_pattern(file)
                                                            : read_own_pattern(file);
}

}  // namespace sgfkit::sgf
