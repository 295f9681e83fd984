#include "libgo/finish/strategies.h"

#include <algorithm>
#include <utility>

#include "libgo/counting/survey.h"

namespace sgfkit::go {
namespace {

constexpr ReadingLimits kShallow{.quiet_moves = 0, .ko_threats = 0, .nodes = 150};
constexpr ReadingLimits kDeep{.quiet_moves = 1, .ko_threats = 1, .nodes = 150};
constexpr ReadingLimits kFinalReading{.quiet_moves = 2, .ko_threats = 1, .nodes = 800};

// Positions to look at, for one board.
constexpr int kMostFinishingEffort = 100'000;

constexpr Strategy kQuickStrategy{.reads_deep = false, .scope = {.breadth = 3, .diagonals = true}};

/// The last position with its kos settled, and all that has been read from there.
class FinishingBoard {
 public:
  FinishingBoard(const FinalPosition& position, Plane<Flag> dead, bool takes_ko, Attacks& deep_attacks,
                 const std::vector<Move>& first = {})
      : board_(position.board),
        dead_(std::move(dead)),
        first_moves_(play_first(first, takes_ko)),
        has_ko_(first_moves_.size() > first.size()),
        turn_(has_ko_ ? opponent(first_moves_.back().move.color) : position.to_move),
        by_area_(position.counts_area()),
        deep_borders_(board_, dead_, kDeep, deep_attacks),
        shallow_borders_(board_, dead_, kShallow, shallow_attacks_) {}

  bool has_ko() const { return has_ko_; }
  bool is_over_budget() const { return deep_.is_over_budget(); }

  FinishingMoves finish_by(const Strategy& strategy, std::uint64_t seed) {
    FinishingMoves finished = finish(strategy.reads_deep ? deep_ : shallow_, plan(strategy, seed));
    finished.moves.insert(finished.moves.begin(), first_moves_.begin(), first_moves_.end());
    return finished;
  }

  FinishPlan plan(const Strategy& strategy, std::uint64_t seed) const {
    // Where stones count, whose turn it is matters even in a game that is over, and so does every neutral
    // point, also one that must be prepared from inside.
    DameScope scope = strategy.scope;
    scope.approaches |= by_area_;
    return {.first = strategy.other_starts && !by_area_ ? opponent(turn_) : turn_,
            .scope = scope,
            .seed = seed,
            .noise = strategy.noise,
            .fills_all = by_area_};
  }

 private:
  std::vector<AddedMove> play_first(const std::vector<Move>& first, bool takes_ko) {
    std::vector<AddedMove> moves;
    for (const Move move : first) play_among(board_, dead_, moves.emplace_back(AddedMove{move}).move);
    std::ranges::copy(settle_kos(board_, dead_, takes_ko), std::back_inserter(moves));
    return moves;
  }

  ReadingBoard board_;
  Plane<Flag> dead_;
  std::vector<AddedMove> first_moves_;
  bool has_ko_;
  Color turn_;
  bool by_area_;
  Attacks shallow_attacks_;
  Borders deep_borders_;
  Borders shallow_borders_;
  DameSearch deep_{deep_borders_, kMostFinishingEffort};
  DameSearch shallow_{shallow_borders_, kMostFinishingEffort / 4};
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

class StrategyRunner {
 public:
  StrategyRunner(FinalPosition& position, const Plane<Flag>& dead) : position_(position) {
    results_.dead = dead;
  }

  StrategyResults run() {
    FinishingBoard start(position_, results_.dead, false, deep_attacks_);
    results_.has_ko = start.has_ko();
    for (std::size_t strategy = 0; strategy < kStrategies.size(); ++strategy) {
      if (strategy > 0 && start.is_over_budget() && kStrategies[strategy].reads_deep &&
          !kStrategies[strategy].takes_ko) {
        results_.is_cut_short = true;
      } else if (!kStrategies[strategy].takes_ko) {
        follow(start, strategy);
      } else if (start.has_ko()) {
        FinishingBoard other(position_, results_.dead, true, deep_attacks_);
        follow(other, strategy);
      }
    }
    const auto agreeing = [&](std::size_t finish) {
      return std::ranges::count_if(
          std::span(results_.of_strategy).first(kStrategies.size() - 1), [&](std::size_t other) {
            return results_.distinct[other].margin() == results_.distinct[finish].margin();
          });
    };
    results_.commonest = std::ranges::max(std::span(results_.of_strategy).first(4), {}, agreeing);
    return std::move(results_);
  }

  BoardCount run_after(const std::vector<Move>& first) {
    FinishingBoard start(position_, results_.dead, false, deep_attacks_, first);
    follow(start, 0);
    return std::move(results_.distinct.front());
  }

 private:
  void follow(FinishingBoard& start, std::size_t strategy) {
    FinishingMoves finished = start.finish_by(kStrategies[strategy], strategy + 1);
    ReadingBoard& board = position_.board;
    const ReadingBoard::Checkpoint before = board.checkpoint();
    Plane<Flag> dead = results_.dead;
    for (const AddedMove& added : finished.moves) play_among(board, dead, added.move);
    const std::uint64_t key = outcome_key(board, dead, position_.counts_area());
    results_.of_strategy[strategy] = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
    if (results_.of_strategy[strategy] < keys_.size()) return board.undo(before);

    // With every outside liberty filled, a deeper reading may find that more defences are needed.
    const std::size_t seen_at_once = finished.moves.size();
    Borders borders(board, dead, kFinalReading, last_attacks_);
    DameSearch dame_search(borders, kMostFinishingEffort / 4);
    FinishPlan plan = start.plan(kStrategies[strategy], strategy + 1);
    plan.scope.breadth = std::min(plan.scope.breadth, 2);
    const FinishingMoves more = finish(dame_search, plan);
    board.undo(before);
    finished.moves.insert(finished.moves.end(), more.moves.begin(), more.moves.end());
    keys_.push_back(key);
    results_.distinct.push_back({count_after(position_, results_.dead, std::move(finished.moves)).value(),
                                 seen_at_once, finished.undefended + more.undefended, finished.contested});
  }

  FinalPosition& position_;
  StrategyResults results_;
  std::vector<std::uint64_t> keys_;  // of the distinct finishes, before their last reading
  Attacks deep_attacks_;
  Attacks last_attacks_;
};

}  // namespace

StrategyResults finish_by_every_strategy(FinalPosition& position, const Plane<Flag>& dead) {
  return StrategyRunner(position, dead).run();
}

BoardCount finish_after(FinalPosition& position, const Plane<Flag>& dead, const std::vector<Move>& first) {
  return StrategyRunner(position, dead).run_after(first);
}

BoardCount finish_quickly(FinalPosition& position, const Plane<Flag>& dead) {
  Attacks unused;
  return count_after(position, dead,
                     FinishingBoard(position, dead, false, unused).finish_by(kQuickStrategy, 1).moves)
      .value();
}

}  // namespace sgfkit::go
