#include <algorithm>
#include <unordered_set>
#include <utility>

#include "libgo/counting/play.h"
#include "libgo/rows.h"

namespace sgfkit::go {
namespace {

std::uint64_t hash_of(const Change& change) {
  const auto key = [&](Color color) { return color == Color::None ? 0 : stone_key(change.point, color); };
  return key(change.before) ^ key(change.after);
}

}  // namespace

bool has_barely_begun(const Game& game) {
  const Size size = game.board().size();
  PerColor<int> stones{game.captures().white, game.captures().black};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (const Color color = game.board().at({x, y}); color != Color::None) ++stones[color];
    }
  }
  return stones.black == 0 || stones.white == 0 ||
         stones.black + stones.white < 2 * std::min(size.width, size.height) - 2;
}

// A phase ends on two passes in a row. Where superko does not apply, it also ends when a player passes for
// the second time in one position.
Phases find_phases(const Game& game) {
  const Rules& rules = game.rules();
  const int last = rules.counting == Counting::Territory ? 2 : 0;
  Phases phases{last == 0 ? 0 : game.steps()};
  int phase = 0;
  int passes = 0;
  bool button_left = rules.button;
  std::uint64_t position = 0;
  std::unordered_set<std::uint64_t> passed_in;

  for (std::size_t step = 0; step < game.steps(); ++step) {
    const Move move = game.move(step);
    for (const Change& change : game.changes(step)) position ^= hash_of(change);
    if (move.color == Color::None && game.changes(step).empty()) continue;
    phases.has_ended = false;
    if (move.color == Color::None || !move.is_pass() || std::exchange(button_left, false)) {
      passes = 0;
      if (game.changes(step).empty()) passed_in = {};  // the button is gone, or a ko may be taken again
      continue;
    }
    const bool again = !passed_in.insert(position + static_cast<std::uint64_t>(move.color)).second;
    if (++passes < 2 && !(again && (phase > 0 || rules.repetition == Repetition::SimpleKo))) continue;
    phases.has_ended = phase == last;
    if (phases.has_ended) continue;
    if (++phase == last) phases.last_begins = step + 1;
    passes = 0;
    passed_in = {};
  }
  return phases;
}

}  // namespace sgfkit::go
