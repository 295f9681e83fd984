#include "libgo/pattern.h"

#include <bit>
#include <tuple>

namespace sgfkit::go {
namespace {

std::vector<int> offsets(int length, int room, Pattern::Gap before, Pattern::Gap after) {
  std::vector<int> found;
  for (int offset = 0; offset + length <= room; ++offset) {
    if (before.value_or(offset) == offset && after.value_or(room - length - offset) == room - length - offset)
      found.push_back(offset);
  }
  return found;
}

}  // namespace

std::optional<Move> Placing::to_pattern(Move move, Size board, Size area) const {
  if (!board.contains(move.point)) return std::nullopt;
  const Point turned = symmetry.inverse().apply(move.point, board);
  const Point inside(turned.x - offset.x, turned.y - offset.y);
  return area.contains(inside) ? std::optional(Move{see(move.color), inside}) : std::nullopt;
}

std::vector<Placing> find_placings(const Pattern& pattern, Size board, bool swap_colors) {
  std::vector<Placing> placings;
  for (const bool swapped : {false, true}) {
    if (swapped && !swap_colors) break;
    for (const Symmetry symmetry : kSymmetries) {
      const Size before = symmetry.apply(board);
      for (const int y : offsets(pattern.size.height, before.height, pattern.top, pattern.bottom)) {
        for (const int x : offsets(pattern.size.width, before.width, pattern.left, pattern.right))
          placings.push_back({symmetry, {x, y}, swapped});
      }
    }
  }
  return placings;
}

bool is_preferred(const PatternMatch& one, const PatternMatch& other) {
  const auto rank = [](const PatternMatch& match) {
    const Point point = match.next ? match.next->point : kPass;
    return std::tuple(match.colors_swapped, !match.next, -point.x, point.y);
  };
  return rank(one) < rank(other);
}

Matcher::Matcher(const Pattern& pattern, Size board, bool swap_colors)
    : board_(board),
      area_(pattern.size),
      order_(pattern.order),
      effects_(static_cast<std::size_t>(board.area())) {
  for (const Placing placing : find_placings(pattern, board, swap_colors)) add(pattern, placing);
}

void Matcher::add(const Pattern& pattern, Placing placing) {
  const std::size_t block = placings_.size() / kLanes;
  const std::size_t lane = placings_.size() % kLanes;
  placings_.push_back(placing);
  if (lane == 0) on_empty_board_.push_back(Counts{} + 1);  // lanes that stay unused never reach zero
  on_empty_board_[block][lane] = 0;
  for (int y = 0; y < area_.height; ++y) {
    for (int x = 0; x < area_.width; ++x) {
      const Point point = placing.to_board({x, y}, board_);
      std::vector<Effect>& effects = effects_[index(point)];
      if (effects.empty() || effects.back().block != block) effects.push_back({block, {}});
      for (const Color color : {Color::None, Color::Black, Color::White}) {
        const bool fits = (pattern.at({x, y}) & Pattern::allow(placing.see(color))) != 0;
        effects.back().misfits[static_cast<std::size_t>(color)][lane] = fits ? 0 : 1;
        if (color == Color::None && !fits) ++on_empty_board_[block][lane];
      }
    }
  }
}

std::optional<PatternMatch> Matcher::find(const Game& game) const {
  std::vector<Counts> counts = on_empty_board_;
  for (std::size_t step = 0; step < game.steps(); ++step) {
    Counts zeros{};
    for (const Change& change : game.changes(step)) {
      for (const Effect& effect : effects_[index(change.point)]) {
        Counts& block = counts[effect.block];
        block += effect.misfits[static_cast<std::size_t>(change.after)] -
                 effect.misfits[static_cast<std::size_t>(change.before)];
        zeros |= block == 0;
      }
    }
    // A count may have touched zero before the move's captures were lifted.
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(zeros);
    if ((halves[0] | halves[1]) == 0) continue;
    if (std::optional<PatternMatch> match = describe(game, step, counts)) return match;
  }
  return std::nullopt;
}

std::optional<PatternMatch> Matcher::describe(const Game& game, std::size_t step,
                                              const std::vector<Counts>& counts) const {
  std::optional<PatternMatch> best;
  for (std::size_t number = 0; number < placings_.size(); ++number) {
    if (counts[number / kLanes][number % kLanes] != 0) continue;
    const Placing& placing = placings_[number];
    if (!is_in_order(game, step, placing)) continue;
    const PatternMatch match{0,    placing.swapped,       next_move(game, step, placing),
                             step, game.move(step).color, placing};
    if (!best || is_preferred(match, *best)) best = match;
  }
  for (std::size_t earlier = 0; best && earlier <= step; ++earlier)
    best->move += game.move(earlier).color != Color::None ? 1 : 0;
  return best;
}

bool Matcher::is_in_order(const Game& game, std::size_t step, const Placing& placing) const {
  auto wanted = order_.rbegin();
  for (++step; wanted != order_.rend() && step-- > 0;) {
    const std::optional<Move> move = placing.to_pattern(game.move(step), board_, area_);
    if (move && *move != *wanted++) return false;
  }
  return wanted == order_.rend();
}

std::optional<Move> Matcher::next_move(const Game& game, std::size_t step, const Placing& placing) const {
  while (++step < game.steps()) {
    if (const std::optional<Move> move = placing.to_pattern(game.move(step), board_, area_)) return move;
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
