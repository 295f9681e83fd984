#include "sgfkit/go/ending.h"

#include <algorithm>

#include "libgo/counting/play.h"
#include "libgo/judge/choice.h"
#include "libgo/judge/thresholds.h"
#include "libgo/life/played_out.h"
#include "libgo/require.h"
#include "libgo/weights.h"

namespace sgfkit::go {
namespace {

constexpr double kLeastListed = 0.001;
constexpr float kUnsettledDoubt = 0.3F;
constexpr std::size_t kMostLeaksWhenFinished = 7;
constexpr std::size_t kMostDoubtfulStonesWhenFinished = 3;

void add_margins(const MarginOdds& odds, int chosen, Ending& ending) {
  int lead = odds.lowest_lead;
  for (const double probability : odds.leads) {
    const Amount margin = ending.score.margin() + Amount(lead++ - chosen);
    if (winner_at(margin, ending.score.tie_winner) == ending.score.winner())
      ending.winner_confidence += probability;
    if (margin == ending.score.margin()) ending.confidence = probability;
    if (probability >= kLeastListed) ending.margins.push_back({margin, probability});
  }
  ending.winner_confidence = std::min(ending.winner_confidence, 1.0);
  std::ranges::stable_sort(ending.margins, std::greater(), &LikelyMargin::probability);
}

void find_unsettled(const FinalPosition& position, Ending& ending) {
  Plane<Flag> unsettled = position.grid.plane<Flag>();
  std::size_t doubtful_stones = 0;
  for (const LifeStatus::Group& group : position.status.groups) {
    if (group.doubt() < kUnsettledDoubt) break;
    doubtful_stones += group.stones.size();
    for (const Cell stone : group.stones) unsettled[stone] = true;
  }
  // A border is open where a point that looks like one player's lies beside one that does not.
  for (const Cell cell : position.leaks) {
    const Color player = position.status.likelier_owner(cell);
    const auto foreign = [&](Cell next) {
      return position.board.at(next) != kEdge && position.board.at(next) != player &&
             position.status.odds[player][next] < 0.5F;
    };
    if (position.board.is_empty(cell) && position.grid.count_around(cell, foreign) > 0)
      unsettled[cell] = true;
  }
  for (const AddedMove& added : ending.added) {
    if (added.purpose != AddedMove::Purpose::Neutral) unsettled[position.grid.cell(added.move.point)] = true;
  }
  ending.unsettled = position.grid.points(unsettled);
  ending.finished = !position.is_far_from_over && position.leaks.size() <= kMostLeaksWhenFinished &&
                    doubtful_stones <= kMostDoubtfulStonesWhenFinished;
}

Ending as_counted(Score score, bool finished) {
  Ending ending;
  ending.score = std::move(score);
  ending.dead = ending.score.dead;
  ending.finished = ending.sure = finished;
  ending.confidence = ending.winner_confidence = finished ? 1 : 0;
  if (finished) ending.margins = {{ending.score.margin(), 1}};
  return ending;
}

// The moves that cannot be played without them go too.
void leave_out(const std::vector<Point>& points, FinalPosition& position, Chosen& chosen) {
  const auto is_left_out = [&](const AddedMove& added) {
    return std::ranges::count(points, added.move.point) > 0;
  };
  if (std::ranges::none_of(chosen.counted.added, is_left_out)) return;
  std::vector<AddedMove> kept;
  const ReadingBoard::Checkpoint start = position.board.checkpoint();
  for (const AddedMove& added : chosen.counted.added) {
    const Cell cell = position.grid.cell(added.move.point);
    if (is_left_out(added) || !position.board.can_play(cell, added.move.color)) continue;
    position.board.play(cell, added.move.color);
    kept.push_back(added);
  }
  position.board.undo(start);
  BoardCount counted =
      count_after(position, position.status.dead(position.grid, chosen.flipped), std::move(kept)).value();
  chosen.lead += static_cast<int>((counted.margin() - chosen.counted.margin()).hundredths() / 100);
  chosen.counted = std::move(counted);
  chosen.doubts.clear();
}

Ending judge_position(const Game& game, Color to_move, const Terms& terms, const Rulings& rulings) {
  static const Net kNet(net_weights());

  FinalPosition position(game, to_move, terms, kNet, rulings);
  const JudgeInput input = gather_judge_input(position);
  const MarginOdds odds = judge_for(position).weigh(input.evidence);
  Chosen chosen = choose(position, input, odds);
  leave_out(rulings.left_out, position, chosen);

  Ending ending;
  ending.score = std::move(chosen.counted.score);
  ending.added = std::move(chosen.counted.added);
  ending.dead = std::move(chosen.counted.dead);
  ending.doubts = std::move(chosen.doubts);
  add_margins(odds, chosen.lead, ending);
  find_unsettled(position, ending);
  ending.sure = ending.finished && ending.winner_confidence >= kSureOfWinner &&
                ending.confidence >= (position.passed ? kSureAfterPasses : kSureAfterFinishing);
  return ending;
}

// People play under an engine's rules too, and leave dead stones on the board. The rules' count stands, but
// not as a sure one.
Ending judge_with_cleanup(const Game& game, Color to_move, const Terms& terms) {
  Ending judged = judge_position(game, to_move, terms, {});
  std::optional<Score> strict = count_played_out(game, to_move, terms);
  if (!strict) return judged;

  Ending ending = as_counted(std::move(*strict), true);
  std::ranges::sort(judged.dead);
  std::ranges::set_difference(judged.dead, ending.dead, std::back_inserter(ending.unsettled));
  if (ending.unsettled.empty() || judged.score.margin() == ending.score.margin()) {
    ending.unsettled.clear();
    return ending;
  }
  ending.confidence = 1 - judged.confidence / 2;
  ending.margins = {{ending.score.margin(), ending.confidence},
                    {judged.score.margin(), 1 - ending.confidence}};
  if (judged.score.winner() != ending.score.winner()) ending.winner_confidence = ending.confidence;
  const Point stone = ending.unsettled.front();
  ending.doubts = {
      {Doubt::Kind::Dies, game.board().at(stone), stone, judged.score.margin(), 1 - ending.confidence}};
  ending.sure = ending.confidence >= kSureAfterPasses && ending.winner_confidence >= kSureOfWinner;
  return ending;
}

void require_stones(const Board& board, const Rulings& rulings) {
  for (const std::vector<Point>* points : {&rulings.dead, &rulings.alive}) {
    for (const Point point : *points) require(board.at(point) != Color::None, "a ruling names a stone");
  }
  for (const Point point : rulings.dead) {
    const std::vector<Point> chain = board.chain(point);
    require(std::ranges::find_first_of(chain, rulings.alive) == chain.end(),
            "no chain is both dead and alive");
  }
}

}  // namespace

Ending judge_ending(const Game& game, Color to_move, const Terms& terms, const Rulings& rulings) {
  require_player(to_move);
  require_stones(game.board(), rulings);
  // No game leads to such a position, and nothing can be read from it.
  if (std::vector<Point> stones = game.board().stones_without_liberty(); !stones.empty()) {
    Ending ending = as_counted(count(game, rulings.dead, terms), false);
    ending.unsettled = std::move(stones);
    return ending;
  }

  const bool is_ruled = !rulings.empty();
  Ending ending = game.rules().all_alive ? as_counted(count(game, {}, terms), ends_with_pass(game))
                  : game.rules().cleanup && !is_ruled ? judge_with_cleanup(game, to_move, terms)
                                                      : judge_position(game, to_move, terms, rulings);
  if (has_barely_begun(game)) {
    ending.finished = ending.sure = false;
    ending.confidence = ending.winner_confidence = 0;
    ending.margins.clear();
    ending.doubts.clear();
  }
  return ending;
}

}  // namespace sgfkit::go
