#include "libgo/finish/board_count.h"

#include <algorithm>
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

void BoardCount::move_into(Ending& ending) {
  ending.score = std::move(score);
  ending.added = std::move(added);
  ending.dead = std::move(dead);
  ending.method = method;
}

std::optional<BoardCount> count_after(const Game& last, const Terms& terms, const Grid& grid,
                                      Plane<Flag> dead, std::vector<AddedMove> added, Ending::Method method) {
  Game game = last;
  Plane<int> worth = grid.plane(0);
  Plane<Flag> lost = grid.plane<Flag>();
  for (const auto [move, purpose] : added) {
    if (game.force(move) == Verdict::Occupied || game.board().at(move.point) != move.color)
      return std::nullopt;
    for (const Change& change : game.changes(game.steps() - 1)) {
      if (change.after != Color::None) continue;
      const Cell stone = grid.cell(change.point);
      dead[stone] = false;
      worth[stone] += sign(move.color);
      lost[stone] = lost[stone] || last.board().at(change.point) == change.before;
    }
    if (std::ranges::none_of(grid.around(grid.cell(move.point)), [&](Cell next) { return bool(dead[next]); }))
      continue;
    for (const Point stone : game.board().chain(move.point)) dead[grid.cell(stone)] = false;
  }

  // Once every false eye that can be forced has been filled, those that are left are points.
  Rules rules = game.rules();
  rules.false_eye_points |= method == Ending::Method::Finished;
  game.set_rules(rules);
  Score score = count(game, grid.points(dead), terms);
  for (const Color player : kPlayers) {
    for (const Point point : score.tally[player].territory) worth[grid.cell(point)] += sign(player);
  }
  for (const Point stone : score.dead) {
    worth[grid.cell(stone)] -= sign(game.board().at(stone));
    lost[grid.cell(stone)] = true;
  }
  return BoardCount{std::move(added), std::move(score), grid.points(lost), std::move(worth), method};
}

void give_territory(const Board& last, const PerColor<std::vector<Point>>& territory, BoardCount& counted) {
  Board board = last;
  std::vector<Change> lifted;
  for (const AddedMove& added : counted.added) board.put(added.move, lifted);
  const Grid grid(board.size());
  Plane<Color> owners = grid.plane(Color::None);
  for (const Color player : kPlayers) {
    for (const Point point : territory[player]) {
      if (board.at(point) == Color::None) owners[grid.cell(point)] = player;
    }
    counted.score.tally[player].territory.clear();
  }
  for (const Point stone : counted.score.dead) owners[grid.cell(stone)] = opponent(board.at(stone));
  for (const Cell cell : grid.cells()) {
    if (owners[cell] != Color::None) counted.score.tally[owners[cell]].territory.push_back(grid.point(cell));
  }
  counted.score.neutral.clear();
  counted.score.seki.clear();
  counted.method = Ending::Method::Estimated;
}

}  // namespace sgfkit::go
