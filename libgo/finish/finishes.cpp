#include "libgo/finish/finishes.h"

#include <algorithm>
#include <utility>

#include "libgo/counting/survey.h"

namespace sgfkit::go {
namespace {

constexpr Reach kShallow{.quiet_moves = 0, .ko_threats = 0, .nodes = 150};
constexpr Reach kDeep{.quiet_moves = 1, .ko_threats = 1, .nodes = 150};
constexpr Reach kLastLook{.quiet_moves = 2, .ko_threats = 1, .nodes = 800};

// Positions to look at, for one board.
constexpr int kMostEffort = 100'000;

constexpr Way kQuickWay{.reads_deep = false, .scope = {.breadth = 3, .diagonals = true}};

/// The last position with its kos settled, and all that has been read from there.
class Table {
 public:
  Table(const Scene& scene, Plane<Flag> dead, bool takes_ko, Attacks& deep_attacks)
      : board_(scene.board),
        dead_(std::move(dead)),
        ko_moves_(settle_kos(board_, dead_, takes_ko)),
        turn_(ko_moves_.empty() ? scene.to_move : opponent(ko_moves_.back().move.color)),
        by_area_(scene.counts_area()),
        deep_borders_(board_, dead_, kDeep, deep_attacks),
        shallow_borders_(board_, dead_, kShallow, shallow_attacks_) {}

  bool has_ko() const { return !ko_moves_.empty(); }
  bool is_spent() const { return deep_.is_spent(); }

  Finish finish_by(const Way& way, std::uint64_t seed) {
    Finish finished = finish(way.reads_deep ? deep_ : shallow_, plan(way, seed));
    finished.moves.insert(finished.moves.begin(), ko_moves_.begin(), ko_moves_.end());
    return finished;
  }

  FinishPlan plan(const Way& way, std::uint64_t seed) const {
    // Where stones count, whose turn it is matters even in a game that is over, and so does every neutral
    // point, also one that must be prepared from inside.
    Scope scope = way.scope;
    scope.approaches |= by_area_;
    return {.first = way.other_starts && !by_area_ ? opponent(turn_) : turn_,
            .scope = scope,
            .seed = seed,
            .noise = way.noise,
            .fills_all = by_area_};
  }

 private:
  ReadingBoard board_;
  Plane<Flag> dead_;
  std::vector<AddedMove> ko_moves_;
  Color turn_;
  bool by_area_;
  Attacks shallow_attacks_;
  Borders deep_borders_;
  Borders shallow_borders_;
  Skirmishes deep_{deep_borders_, kMostEffort};
  Skirmishes shallow_{shallow_borders_, kMostEffort / 4};
};

// The same for boards that differ only in who filled which neutral point.
std::uint64_t outcome_key(const ReadingBoard& board, const Plane<Flag>& dead, bool by_area) {
  const Grid& grid = board.grid();
  const Plane<Color> living = board.stones_without(dead);
  const Plane<Color> owners = flood_owners(grid, living);
  std::uint64_t key = board.captured().size();
  for (const Cell cell : grid.cells()) {
    if (living[cell] == Color::None) {
      key += cell_key(cell, owners[cell]);
    } else if (by_area && living[cell] == Color::Black) {
      key += 1000;
    }
  }
  return key;
}

class Collector {
 public:
  Collector(Scene& scene, const Plane<Flag>& dead) : scene_(scene) { finishes_.dead = dead; }

  Finishes run() {
    Table table(scene_, finishes_.dead, false, deep_attacks_);
    finishes_.has_ko = table.has_ko();
    for (std::size_t way = 0; way < kWays.size(); ++way) {
      if (way > 0 && table.is_spent() && kWays[way].reads_deep && !kWays[way].takes_ko) {
        finishes_.is_cut_short = true;
      } else if (!kWays[way].takes_ko) {
        follow(table, way);
      } else if (table.has_ko()) {
        Table other(scene_, finishes_.dead, true, deep_attacks_);
        follow(other, way);
      }
    }
    const auto votes = [&](std::size_t finish) {
      return std::ranges::count_if(
          std::span(finishes_.of_way).first(kWays.size() - 1), [&](std::size_t other) {
            return finishes_.distinct[other].margin() == finishes_.distinct[finish].margin();
          });
    };
    finishes_.commonest = std::ranges::max(std::span(finishes_.of_way).first(4), {}, votes);
    return std::move(finishes_);
  }

 private:
  void follow(Table& table, std::size_t way) {
    Finish finished = table.finish_by(kWays[way], way + 1);
    ReadingBoard& board = scene_.board;
    const ReadingBoard::Checkpoint start = board.checkpoint();
    Plane<Flag> dead = finishes_.dead;
    for (const AddedMove& added : finished.moves) play_among(board, dead, added.move);
    const std::uint64_t key = outcome_key(board, dead, scene_.counts_area());
    finishes_.of_way[way] = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
    if (finishes_.of_way[way] < keys_.size()) return board.undo(start);

    // With every outside liberty filled, a deeper reading may find that more defences are needed.
    const std::size_t seen_at_once = finished.moves.size();
    Borders borders(board, dead, kLastLook, last_attacks_);
    Skirmishes skirmishes(borders, kMostEffort / 4);
    FinishPlan plan = table.plan(kWays[way], way + 1);
    plan.scope.breadth = std::min(plan.scope.breadth, 2);
    const Finish more = finish(skirmishes, plan);
    board.undo(start);
    finished.moves.insert(finished.moves.end(), more.moves.begin(), more.moves.end());
    keys_.push_back(key);
    finishes_.distinct.push_back({count_after(scene_, finishes_.dead, std::move(finished.moves)).value(),
                                  seen_at_once, finished.undefended + more.undefended, finished.contested});
  }

  Scene& scene_;
  Finishes finishes_;
  std::vector<std::uint64_t> keys_;  // of the distinct finishes, before their last look
  Attacks deep_attacks_;
  Attacks last_attacks_;
};

}  // namespace

Finishes finish_every_way(Scene& scene, const Plane<Flag>& dead) { return Collector(scene, dead).run(); }

Counted finish_quickly(Scene& scene, const Plane<Flag>& dead) {
  Attacks unused;
  return count_after(scene, dead, Table(scene, dead, false, unused).finish_by(kQuickWay, 1).moves).value();
}

}  // namespace sgfkit::go
