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

Color seen_as(Color color, bool swapped) { return swapped && color != Color::None ? opponent(color) : color; }

}  // namespace

Matcher::Matcher(const Pattern& pattern, Size board, bool swap_colors)
    : board_(board), area_(pattern.size), effects_(static_cast<std::size_t>(board.area())) {
  for (const bool swapped : {false, true}) {
    if (swapped && !swap_colors) break;
    for (const Symmetry symmetry : kSymmetries) {
      const Size before = symmetry.apply(board);
      for (const int y : offsets(area_.height, before.height, pattern.top, pattern.bottom)) {
        for (const int x : offsets(area_.width, before.width, pattern.left, pattern.right))
          add(pattern, {symmetry, {x, y}, swapped});
      }
    }
  }
}

void Matcher::add(const Pattern& pattern, Placing placing) {
  const std::size_t block = placings_.size() / kLanes;
  const std::size_t lane = placings_.size() % kLanes;
  placings_.push_back(placing);
  if (lane == 0) on_empty_board_.push_back(Counts{} + 1);  // lanes that stay unused never reach zero
  on_empty_board_[block][lane] = 0;
  for (int y = 0; y < area_.height; ++y) {
    for (int x = 0; x < area_.width; ++x) {
      const Point point = placing.symmetry.apply({x + placing.offset.x, y + placing.offset.y},
                                                 placing.symmetry.apply(board_));
      std::vector<Effect>& effects = effects_[index(point)];
      if (effects.empty() || effects.back().block != block) effects.push_back({block, {}});
      for (const Color color : {Color::None, Color::Black, Color::White}) {
        const bool fits = (pattern.at({x, y}) & Pattern::allow(seen_as(color, placing.swapped))) != 0;
        effects.back().misfits[static_cast<std::size_t>(color)][lane] = fits ? 0 : 1;
        if (color == Color::None && !fits) ++on_empty_board_[block][lane];
      }
    }
  }
}

std::optional<Match> Matcher::find(const Game& game) const {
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
    if (std::optional<Match> match = describe(game, step, counts)) return match;
  }
  return std::nullopt;
}

// A symmetrical pattern fits in several ways at once. Always taking the same one merges equivalent
// continuations.
std::optional<Match> Matcher::describe(const Game& game, std::size_t step,
                                       const std::vector<Counts>& counts) const {
  std::optional<Match> best;
  const auto rank = [](const Match& match) {
    const Point point = match.next ? match.next->point : kPass;
    return std::tuple(match.colors_swapped, !match.next, -point.x, point.y);
  };
  for (std::size_t number = 0; number < placings_.size(); ++number) {
    if (counts[number / kLanes][number % kLanes] != 0) continue;
    const Match match{0, placings_[number].swapped, next_move(game, step, placings_[number]), step};
    if (!best || rank(match) < rank(*best)) best = match;
  }
  for (std::size_t earlier = 0; best && earlier <= step; ++earlier)
    best->move += game.move(earlier).color != Color::None ? 1 : 0;
  return best;
}

std::optional<Move> Matcher::next_move(const Game& game, std::size_t step, const Placing& placing) const {
  while (++step < game.steps()) {
    const Move move = game.move(step);
    if (!board_.contains(move.point)) continue;
    const Point turned = placing.symmetry.inverse().apply(move.point, board_);
    const Point inside(turned.x - placing.offset.x, turned.y - placing.offset.y);
    if (area_.contains(inside)) return Move{seen_as(move.color, placing.swapped), inside};
  }
  return std::nullopt;
}

}  // namespace sgfkit::go
