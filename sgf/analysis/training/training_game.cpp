#include "sgf/analysis/training/training_game.h"

#include <algorithm>

#include "libgo/cell_board.h"
#include "libgo/packed_game.h"
#include "sgf/analysis/audit/scorer.h"
#include "sgf/record/position.h"

namespace sgfkit::sgf {
namespace {

// A living stone owns its point, and a player each empty region that only their stones touch.
std::vector<go::Color> find_owners(const go::Board& end, std::span<const go::Point> dead) {
  const go::Size size = end.size();
  go::CellBoard board(size);
  std::vector<go::Point> points;
  for (int index = 0; index < size.area(); ++index) {
    const go::Point point = points.emplace_back(index % size.width, index / size.width);
    board.set(point, end.at(point));
  }
  for (const go::Point point : dead) board.set(point, go::Color::None);
  std::vector<std::optional<go::Color>> by_cell(board.cells().size());
  std::vector<go::Color> owners;
  for (const go::Point point : points) {
    const int cell = board.grid().cell(point);
    if (board[cell] == go::Color::None && !by_cell[static_cast<std::size_t>(cell)]) {
      int unused = 0;
      const std::span<const int> region = board.region(cell, unused);
      go::PerColor<bool> touches;
      for (const int member : region) {
        for (const int other : board.grid().around(member)) {
          if (is_player(board[other])) touches[board[other]] = true;
        }
      }
      const go::Color owner = touches.black == touches.white ? go::Color::None
                              : touches.black                ? go::Color::Black
                                                             : go::Color::White;
      for (const int member : region) by_cell[static_cast<std::size_t>(member)] = owner;
    }
    owners.push_back(by_cell[static_cast<std::size_t>(cell)].value_or(board[cell]));
  }
  return owners;
}

}  // namespace

TrainingGame::TrainingGame(const Record& record, OwnershipSource source)
    : packed_game(go::PackedGame::encode(record.game)),
      winner(record.info.result ? record.info.result->winner : go::Color::None),
      allows_suicide(record.game.rules().suicide) {
  if (const std::optional<std::vector<go::Point>> dead = marked_dead(record)) {
    std::vector<go::Point> chains;
    for (const go::Point point : *dead) {
      if (std::ranges::count(chains, point) == 0)
        std::ranges::copy(record.game.board().chain(point), std::back_inserter(chains));
    }
    owners = find_owners(record.game.board(), chains);
    // Teachers mark territory in the middle of a game too.
    if (std::ranges::count(owners, go::Color::None) > record.info.size.area() / 3) owners.clear();
  }
  if (owners.empty() && source == OwnershipSource::Count) {
    const Scoring scoring = score(record, {.all = true});
    if (!scoring.has_count()) return;
    go::Game finished = record.game;
    for (const go::AddedMove& added : scoring.ending.added) finished.force(added.move);
    owners = find_owners(finished.board(), scoring.ending.score.dead);
  }
}

}  // namespace sgfkit::sgf
