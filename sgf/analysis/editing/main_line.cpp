#include "sgf/analysis/editing/main_line.h"

#include "sgf/record/position.h"

namespace sgfkit::sgf {

MainLine::MainLine(const Record& record) : start(game_after(record, 0).board()) {
  for (std::size_t step = 0; step < record.game.steps(); ++step) {
    const go::Move move = record.game.move(step);
    if (move.color != go::Color::None) moves.push_back(move);
    has_later_setup |= move.color == go::Color::None && !moves.empty();
  }
}

std::vector<go::Move> stones_of(const go::Board& board) {
  std::vector<go::Move> stones;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      if (board.at({x, y}) != go::Color::None) stones.push_back({board.at({x, y}), {x, y}});
    }
  }
  return stones;
}

go::Game game_from(go::Size size, std::span<const go::Move> stones, const go::Rules& rules) {
  go::Game game(size, rules);
  std::vector<go::Placement> placements;
  placements.reserve(stones.size());
  for (const go::Move stone : stones) placements.push_back({stone.point, stone.color});
  if (!placements.empty()) game.setup(placements);
  return game;
}

go::Color color_before(const std::vector<go::Move>& moves, int number) {
  if (number > 1) return opponent(moves[static_cast<std::size_t>(number) - 2].color);
  return moves.empty() ? go::Color::Black : moves.front().color;
}

std::vector<go::Move> changed_moves(const std::vector<go::Move>& moves, std::span<const MoveChange> changes) {
  std::vector<go::Move> result;
  auto next = changes.begin();
  for (int number = 1; number <= std::ssize(moves) + 1; ++number) {
    const auto is = [&](MoveChange::Kind kind) {
      return next != changes.end() && next->number == number && next->kind == kind;
    };
    for (go::Color color = color_before(moves, number); is(MoveChange::Kind::Insert); color = opponent(color))
      result.push_back({color, next++->point});
    if (number > std::ssize(moves)) break;
    const go::Move move = moves[static_cast<std::size_t>(number) - 1];
    if (is(MoveChange::Kind::Remove)) {
      ++next;
    } else {
      result.push_back({move.color, is(MoveChange::Kind::Replace) ? next++->point : move.point});
    }
  }
  return result;
}

}  // namespace sgfkit::sgf
