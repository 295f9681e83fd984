#include "libgo/finish/board_count.h"

#include <span>

namespace sgfkit::go {

void play_among(ReadingBoard& board, Plane<Flag>& dead, Move move) {
  const Cell cell = board.grid().cell(move.point);
  for (const Cell head : board.chains_around(cell, move.color)) {
    if (dead[head]) board.for_each_stone(head, [&](Cell stone) { dead[stone] = false; });
  }
  const auto captures = static_cast<std::size_t>(board.play(cell, move.color));
  for (const Cell stone : std::span(board.captured()).last(captures)) dead[stone] = false;
}

BoardCount count_standing(const FinalPosition& position, const Plane<Flag>& dead) {
  Score score = count(position.game, position.grid.points(dead), position.terms);
  std::vector<Point> stones = score.dead;
  return {.added = {}, .score = std::move(score), .dead = std::move(stones), .worth = {}};
}

std::optional<BoardCount> count_after(FinalPosition& position, Plane<Flag> dead,
                                      std::vector<AddedMove> added) {
  const Grid& grid = position.grid;
  ReadingBoard& board = position.board;
  const ReadingBoard::Checkpoint start = board.checkpoint();
  Game game = position.game;
  Plane<int> worth = grid.plane(0);
  Plane<Flag> lost = grid.plane<Flag>();
  for (const auto [move, purpose] : added) {
    if (!board.can_play(grid.cell(move.point), move.color)) {
      board.undo(start);
      return std::nullopt;
    }
    const std::size_t before = board.captured().size();
    play_among(board, dead, move);
    game.force(move);
    for (const Cell stone : std::span(board.captured()).subspan(before)) {
      worth[stone] += sign(move.color);
      lost[stone] = lost[stone] || position.game.board().at(grid.point(stone)) != Color::None;
    }
  }
  board.undo(start);

  // Every false eye that can be forced has been filled, so those that are left are points.
  Rules rules = game.rules();
  rules.false_eye_points = true;
  game.set_rules(rules);
  Score score = count(game, grid.points(dead), position.terms);
  for (const Color player : kPlayers) {
    for (const Point point : score.tally[player].territory) worth[grid.cell(point)] += sign(player);
  }
  for (const Point stone : score.dead) {
    worth[grid.cell(stone)] -= sign(game.board().at(stone));
    lost[grid.cell(stone)] = true;
  }
  return BoardCount{std::move(added), std::move(score), grid.points(lost), std::move(worth)};
}

}  // namespace sgfkit::go
