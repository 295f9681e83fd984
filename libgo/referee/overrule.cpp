#include "libgo/referee/overrule.h"

#include <algorithm>

#include "libgo/counting/survey.h"
#include "libgo/finish/strategies.h"
#include "libgo/judge/regions.h"

namespace sgfkit::go {
namespace {

// A stone that lives inside a territory spoils it. Nobody would build a wall around that stone.
constexpr int kMostNewDame = 7;

class Overruler {
 public:
  Overruler(const Game& game, const Terms& terms, const KnownCount& known, const Rulings& rulings,
            FinalPosition* position)
      : game_(game),
        terms_(terms),
        known_(known),
        rulings_(rulings),
        position_(position),
        grid_(game.board().size()),
        board_(grid_, grid_.stones(game.board())),
        was_dead_(whole_chains(grid_, game.board(), known.dead)),
        ruled_(rule_on_groups(grid_, game.board(), was_dead_, rulings,
                              position != nullptr ? &position->status : nullptr)),
        old_owner_(flood_owners(grid_, board_.stones_without(was_dead_))),
        owner_(flood_owners(grid_, board_.stones_without(ruled_.dead))) {}

  Overruled run(std::span<const Doubt> doubts) {
    Overruled result{.counted = {}, .touched = ruled_.is_ruled, .left_out = {}};
    std::vector<Cell> changed;
    int new_dame = 0;
    for (const Cell cell : grid_.cells()) {
      if (owner_[cell] != old_owner_[cell] || ruled_.dead[cell] != was_dead_[cell]) changed.push_back(cell);
      new_dame += owner_[cell] == Color::None && old_owner_[cell] != Color::None ? 1 : 0;
    }
    if (new_dame > kMostNewDame) changed.clear();
    for (const Move move : rulings_.added) {
      const auto asks_for_it = [&](const Doubt& doubt) {
        return doubt.kind == Doubt::Kind::MissingDefence && Move{doubt.player, doubt.point} == move;
      };
      if (std::ranges::none_of(doubts, asks_for_it)) changed.push_back(grid_.cell(move.point));
      result.touched[grid_.cell(move.point)] = true;
    }

    std::vector<Move> moves = known_.added;
    std::erase_if(moves, [&](Move move) {
      const Cell cell = grid_.cell(move.point);
      return owner_[cell] != old_owner_[cell] && owner_[cell] != Color::None;
    });
    if (position_ != nullptr && known_.method == Ending::Method::Finished && !changed.empty())
      moves = finish_again(changed, moves, new_dame > kMostNewDame ? was_dead_ : ruled_.dead);
    for (const Point point : rulings_.left_out) {
      if (std::erase_if(moves, [&](Move move) { return move.point == point; }) > 0)
        result.left_out.push_back(point);
    }
    for (const Point point : result.left_out) changed.push_back(grid_.cell(point));
    for (const Cell cell : changed) result.touched[cell] = true;
    result.counted = count_with(moves);
    return result;
  }

 private:
  // The referee's moves, and those of the others that can then be played and go against no ruling.
  BoardCount count_with(const std::vector<Move>& others) {
    KnownCount next{.dead = grid_.points(ruled_.dead), .added = rulings_.added, .method = known_.method};
    const ReadingBoard::Checkpoint start = board_.checkpoint();
    for (const Move move : rulings_.added) board_.play(grid_.cell(move.point), move.color);
    for (const Move move : others) {
      const Cell cell = grid_.cell(move.point);
      const auto contradicts = [&](Cell stone) {
        if (!ruled_.is_ruled[stone] || board_.at(stone) != game_.board().at(grid_.point(stone))) return false;
        return board_.at(stone) == move.color ? bool(ruled_.dead[stone])
                                              : !ruled_.dead[stone] && board_.liberties(stone) == 1;
      };
      const auto chain_contradicts = [&](Cell each) {
        return is_player(board_.at(each)) && board_.any_stone(each, contradicts);
      };
      if (!board_.can_play(cell, move.color) || std::ranges::any_of(grid_.around(cell), chain_contradicts))
        continue;
      board_.play(cell, move.color);
      next.added.push_back(move);
    }
    board_.undo(start);
    if (known_.method == Ending::Method::Estimated) next.territory = estimate_again();
    return recount(game_, terms_, next).value();
  }

  // A group that dies takes the territory with it that only it touches.
  PerColor<std::vector<Point>> estimate_again() const {
    PerColor<std::vector<Point>> territory;
    for (const Color player : kPlayers) {
      Plane<Flag> is_own = grid_.plane<Flag>();
      for (const Point point : known_.territory[player]) is_own[grid_.cell(point)] = true;
      for (const std::vector<Cell>& space : grid_.components([&](Cell cell) { return bool(is_own[cell]); })) {
        const auto touches = [&](bool dead) {
          const auto is_such = [&](Cell next) {
            return board_.at(next) == player && !was_dead_[next] && ruled_.dead[next] == dead;
          };
          return std::ranges::any_of(space, [&](Cell cell) { return grid_.count_around(cell, is_such) > 0; });
        };
        std::vector<Point>& points = territory[touches(true) && !touches(false) ? opponent(player) : player];
        for (const Cell cell : space) points.push_back(grid_.point(cell));
      }
    }
    return territory;
  }

  // One strategy finishes the game with and without the rulings. Where that makes a difference near them, its
  // moves are taken.
  std::vector<Move> finish_again(std::vector<Cell>& region, const std::vector<Move>& old,
                                 const Plane<Flag>& dead) {
    const BoardCount before = finish_after(*position_, was_dead_, {});
    const BoardCount after = finish_after(*position_, dead, rulings_.added);
    std::vector<Cell> left = grid_.cells();
    std::erase_if(left, [&](Cell cell) {
      return before.worth[cell] == after.worth[cell] || std::ranges::count(region, cell) > 0;
    });
    take_nearby(grid_, kRegionGap, left, region);

    std::vector<Move> first;
    for (const int radius : {0, 1, 2, 3}) {
      const auto is_near = [&](Move move) {
        return std::ranges::any_of(
            region, [&](Cell cell) { return distance(grid_, cell, grid_.cell(move.point)) <= radius; });
      };
      std::vector<Move> moves = old;
      std::erase_if(moves, is_near);
      for (const AddedMove& added : std::span(after.added).subspan(rulings_.added.size())) {
        if (is_near(added.move)) moves.push_back(added.move);
      }
      const Plane<int> worth = count_with(moves).worth;
      if (std::ranges::all_of(region, [&](Cell cell) { return worth[cell] == after.worth[cell]; }))
        return moves;
      if (radius == 0) first = std::move(moves);
    }
    return first;
  }

  const Game& game_;
  const Terms& terms_;
  const KnownCount& known_;
  const Rulings& rulings_;
  FinalPosition* position_;
  Grid grid_;
  ReadingBoard board_;
  Plane<Flag> was_dead_;
  RuledStones ruled_;
  Plane<Color> old_owner_;
  Plane<Color> owner_;
};

}  // namespace

Overruled overrule(const Game& game, const Terms& terms, const KnownCount& known, const Rulings& rulings,
                   FinalPosition* position, std::span<const Doubt> doubts) {
  return Overruler(game, terms, known, rulings, position).run(doubts);
}

}  // namespace sgfkit::go
