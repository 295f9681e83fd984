#include "libgo/referee/known_count.h"

#include <algorithm>

#include "libgo/counting/survey.h"
#include "libgo/life/played_out.h"
#include "libgo/referee/overrule.h"

namespace sgfkit::go {
namespace {

bool try_to_put(Board& board, Move move, std::vector<Change>& lifted) {
  if (!is_player(move.color) || !board.size().contains(move.point) || board.at(move.point) != Color::None)
    return false;
  board.put(move, lifted);
  return board.at(move.point) == move.color;
}

// A move that takes a lone stone and is left in atari, or fills a point between a stone in atari and its
// friends, settles a ko.
bool settles_ko(ReadingBoard& board, Cell cell, Color color) {
  const Grid& grid = board.grid();
  const auto is_walled_by = [&](Color wall) {
    return grid.count_around(
               cell, [&](Cell next) { return board.at(next) == wall || board.at(next) == kEdge; }) == 4;
  };
  if (!is_walled_by(color) && !is_walled_by(opponent(color))) return false;
  const Color taker = is_walled_by(color) ? opponent(color) : color;
  if (!board.can_play(cell, taker)) return false;
  const TrialMove trial(board, cell, taker);
  return board.ko() != kNoCell;
}

void find_purposes(const Grid& grid, const Board& last, BoardCount& counted) {
  if (counted.added.empty()) return;
  ReadingBoard board(grid, grid.stones(last));
  const Plane<Color> owners =
      flood_owners(grid, board.stones_without(whole_chains(grid, last, counted.dead)));
  for (auto& [move, purpose] : counted.added) {
    const Cell cell = grid.cell(move.point);
    purpose = settles_ko(board, cell, move.color) ? AddedMove::Purpose::Ko
              : owners[cell] == move.color        ? AddedMove::Purpose::Defence
                                                  : AddedMove::Purpose::Neutral;
    board.play(cell, move.color);
  }
}

}  // namespace

std::span<const Move>::iterator first_unplayable(const Board& last, std::span<const Move> moves) {
  Board board = last;
  std::vector<Change> lifted;
  return std::ranges::find_if(moves, [&](Move move) { return !try_to_put(board, move, lifted); });
}

void call_unfinished(Ending& ending) {
  ending.finished = ending.sure = false;
  ending.confidence = ending.winner_confidence = 0;
  ending.margins.clear();
  ending.doubts.clear();
  ending.second_margin.reset();
}

KnownCount facts_of(const Board& last, const Ending& ending) {
  KnownCount known{.method = ending.method};
  for (const Point stone : ending.dead) {
    const std::vector<Point>& captors = ending.score.tally[opponent(last.at(stone))].territory;
    if (std::ranges::count(ending.score.dead, stone) + std::ranges::count(captors, stone) > 0)
      known.dead.push_back(stone);
  }
  for (const AddedMove& added : ending.added) known.added.push_back(added.move);
  for (const Color player : kPlayers) {
    if (ending.method == Ending::Method::Estimated)
      known.territory[player] = ending.score.tally[player].territory;
  }
  return known;
}

std::optional<BoardCount> recount(const Game& game, const Terms& terms, const KnownCount& known) {
  const std::span moves(known.added);
  if (first_unplayable(game.board(), moves) != moves.end()) return std::nullopt;
  const Grid grid(game.board().size());
  std::vector<AddedMove> added;
  added.reserve(moves.size());
  for (const Move move : moves) added.push_back({move});
  BoardCount counted = count_after(game, terms, grid, whole_chains(grid, game.board(), known.dead),
                                   std::move(added), known.method)
                           .value();
  find_purposes(grid, game.board(), counted);
  if (known.method == Ending::Method::Estimated) give_territory(game.board(), known.territory, counted);

  if (game.rules().cleanup && known.method == Ending::Method::AsItStands && moves.empty() &&
      game.board().stones_without_liberty().empty()) {
    const Color last = game.steps() > 0 ? game.move(game.steps() - 1).color : Color::None;
    std::optional<Score> strict =
        count_played_out(game, last == Color::Black ? Color::White : Color::Black, terms);
    if (strict && strict->dead == counted.dead) counted.score = std::move(*strict);
  }
  return counted;
}

std::optional<Ending> count_known(const Game& game, const Terms& terms, const KnownCount& known,
                                  const Rulings& rulings) {
  require_sound(game.board(), rulings);
  std::optional<BoardCount> counted = recount(game, terms, known);
  if (!counted) return std::nullopt;
  Ending ending;
  if (!rulings.empty()) {
    Overruled ruled = overrule(game, terms, known, rulings, nullptr);
    counted = std::move(ruled.counted);
    ending.left_out = std::move(ruled.left_out);
  }
  counted->move_into(ending);
  if (ending.method == Ending::Method::Estimated) return ending;
  ending.finished = ending.sure = true;
  ending.confidence = ending.winner_confidence = 1;
  ending.margins = {{ending.score.margin(), 1}};
  return ending;
}

}  // namespace sgfkit::go
