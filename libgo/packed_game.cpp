#include "libgo/packed_game.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sgfkit::go {

std::string PackedGame::encode(const Game& game) {
  std::string bytes;
  bytes.reserve(3 * game.steps());
  // Where the move of each stone has its kind, or 0.
  std::array<std::uint32_t, std::size_t{kMaxLines} * kMaxLines> lasting;
  const Size size = game.board().size();
  std::fill_n(lasting.begin(), size.area(), 0);
  const auto move_at = [&](Point point) -> std::uint32_t& {
    return lasting[point.y * static_cast<std::size_t>(size.width) + point.x];
  };
  const auto add = [&](Kind kind, Color color, Point point) {
    const auto line = [&](std::uint8_t value) {
      return point == kPass ? 63U : std::min<unsigned>(value, 62);
    };
    const unsigned bits =
        line(point.x) | line(point.y) << 6U | (kind + (color == Color::White ? 1U : 0U)) << 12U;
    bytes += static_cast<char>(bits & 0xFFU);
    bytes += static_cast<char>(bits >> 8U);
  };
  for (std::size_t step = 0; step < game.steps(); ++step) {
    const Move move = game.move(step);
    const bool is_setup = move.color == Color::None;
    add(is_setup                    ? kSetup
        : size.contains(move.point) ? kLastingMove
                                    : kStonelessMove,
        move.color, move.point);
    const auto own = static_cast<std::uint32_t>(bytes.size() - 1);
    for (const auto [point, before, after] : game.changes(step)) {
      if (before != Color::None) add(kLifted, before, point);
      if (std::uint32_t& earlier = move_at(point); earlier != 0)
        bytes[std::exchange(earlier, 0)] |= kMove << 4U;
      if (after != Color::None && is_setup) add(kAdded, after, point);
      if (after != Color::None && !is_setup) move_at(point) = own;
    }
  }
  return bytes;
}

void PackedGame::replay(std::size_t steps, Game& game) const {
  std::vector<Move> moves;
  std::vector<Placement> placements;
  const auto play = [&] {
    for (std::span rest(moves); !rest.empty();) {
      rest = rest.subspan(game.play_stones(rest));
      if (rest.empty()) break;
      game.force(rest.front());
      rest = rest.subspan(1);
    }
    moves.clear();
  };
  for (std::size_t index = 0; index < size() && game.steps() + moves.size() < steps; ++index) {
    const Word word = (*this)[index];
    if (word.is_move()) moves.push_back({word.color(), word.point()});
    if (word.kind() != kSetup) continue;
    play();
    for (placements.clear(); index + 1 < size() && !(*this)[index + 1].begins_step();) {
      const Word change = (*this)[++index];
      if (game.board().size().contains(change.point()))
        placements.push_back({change.point(), change.puts_stone() ? change.color() : Color::None});
    }
    game.setup(placements);
  }
  play();
}

}  // namespace sgfkit::go
