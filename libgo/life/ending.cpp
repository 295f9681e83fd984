#include "sgfkit/go/ending.h"

#include <algorithm>
#include <numeric>

#include "libgo/counting/play.h"
#include "libgo/life/judge.h"
#include "libgo/life/played_out.h"
#include "libgo/life/weights.h"
#include "libgo/require.h"

namespace sgfkit::go {
namespace {

// Chosen on games that are not held out; see docs/scoring.md.
constexpr double kSureAfterPasses = 0.94;
constexpr double kSureAfterFinishing = 0.88;
constexpr float kWorthOfAFinish = 0.01F;
constexpr float kWorthOfANeighbour = 0.25F;
constexpr float kUnsettledDoubt = 0.3F;
constexpr std::size_t kMostLeaksWhenFinished = 7;
constexpr std::size_t kMostDoubtfulStonesWhenFinished = 3;

// The likeliest margin. Where none is likely, one that a finish supports and that has likely neighbours is at
// least nearer the truth.
std::size_t choose(const Scene& scene, const std::vector<Candidate>& candidates,
                   const std::vector<float>& odds) {
  std::vector<float> merit = odds;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    const Candidate& candidate = candidates[index];
    if (!scene.passed)
      merit[index] += kWorthOfAFinish * static_cast<float>(std::count(candidate.found_by.begin() + 1,
                                                                      candidate.found_by.end(), true));
    for (std::size_t other = 0; other < candidates.size(); ++other) {
      if ((candidates[other].score.margin() - candidate.score.margin()).abs() == Amount(1))
        merit[index] += kWorthOfANeighbour * odds[other];
    }
  }
  return static_cast<std::size_t>(std::ranges::max_element(merit) - merit.begin());
}

// The margins with one chance in fifty, and what no candidate foresees: a point or two, and more the more
// doubt.
void find_range(const std::vector<Candidate>& candidates, const std::vector<float>& odds, std::size_t best,
                Ending& ending) {
  ending.lowest = ending.highest = candidates[best].score.margin();
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (odds[index] < 0.02F) continue;
    ending.lowest = std::min(ending.lowest, candidates[index].score.margin());
    ending.highest = std::max(ending.highest, candidates[index].score.margin());
  }
  const Amount unforeseen(1 + static_cast<int>(10 * (1 - std::accumulate(odds.begin(), odds.end(), 0.0F))));
  ending.lowest = ending.lowest - unforeseen;
  ending.highest = ending.highest + unforeseen;
}

// Gives each point without a living stone to its likely owner, whatever the borders.
void estimate_territory(const Scene& scene, Score& score) {
  for (const Color player : kPlayers) {
    score.tally[player].territory.clear();
    for (const Cell cell : scene.grid.cells()) {
      const Point point = scene.grid.point(cell);
      const bool vacant = scene.board.is_empty(cell) || std::ranges::binary_search(score.dead, point);
      const float lead = scene.status.odds[player][cell] - scene.status.odds[opponent(player)][cell];
      if (vacant && lead > 0.3F) score.tally[player].territory.push_back(point);
    }
  }
  score.neutral.clear();
  score.seki.clear();
}

void find_unsettled(const Scene& scene, Ending& ending) {
  Plane<Flag> unsettled = scene.grid.plane<Flag>();
  std::size_t doubtful_stones = 0;
  for (const Status::Group& group : scene.status.groups) {
    if (group.doubt() < kUnsettledDoubt) break;
    doubtful_stones += group.stones.size();
    for (const Cell stone : group.stones) unsettled[stone] = true;
  }
  // A border is open where a point that looks like one player's lies beside one that does not.
  for (const Cell cell : scene.leaks) {
    const Color player =
        scene.status.odds.black[cell] > scene.status.odds.white[cell] ? Color::Black : Color::White;
    const auto foreign = [&](Cell next) {
      return scene.board.at(next) != kEdge && scene.board.at(next) != player &&
             scene.status.odds[player][next] < 0.5F;
    };
    if (scene.board.is_empty(cell) && scene.grid.count_around(cell, foreign) > 0) unsettled[cell] = true;
  }
  for (const AddedMove& added : ending.added) {
    if (added.purpose != AddedMove::Purpose::Neutral) unsettled[scene.grid.cell(added.move.point)] = true;
  }
  ending.unsettled = scene.grid.points(unsettled);
  ending.finished = !scene.is_far_from_over() && scene.leaks.size() <= kMostLeaksWhenFinished &&
                    doubtful_stones <= kMostDoubtfulStonesWhenFinished;
}

Ending as_counted(Score score, bool finished) {
  Ending ending;
  ending.score = std::move(score);
  ending.dead = ending.score.dead;
  ending.lowest = ending.highest = ending.score.margin();
  ending.finished = ending.sure = finished;
  ending.confidence = finished ? 1 : 0;
  return ending;
}

Ending judge_position(const Game& game, Color to_move, const Terms& terms) {
  static const Net kNet(net_weights());
  static const Judge kJudge(judge_weights());
  Scene scene(game, to_move, terms, kNet);
  std::vector<Candidate> candidates = find_candidates(scene);
  const std::vector<float> odds = kJudge.weigh(gather_evidence(scene, candidates));
  const std::size_t best = choose(scene, candidates, odds);

  Ending ending;
  find_range(candidates, odds, best, ending);
  Candidate& chosen = candidates[best];
  ending.score = std::move(chosen.score);
  ending.added = std::move(chosen.added);
  ending.dead = std::move(chosen.dead);
  ending.confidence = odds[best];
  if (scene.is_far_from_over()) {
    estimate_territory(scene, ending.score);
    ending.lowest = ending.score.margin() - Amount(std::ssize(scene.leaks));
    ending.highest = ending.score.margin() + Amount(std::ssize(scene.leaks));
  }
  find_unsettled(scene, ending);
  ending.sure =
      ending.finished && ending.confidence >= (scene.passed ? kSureAfterPasses : kSureAfterFinishing);
  return ending;
}

// People play under an engine's rules too, and leave dead stones on the board. The rules' count stands, but
// not as a sure one.
Ending judge_with_cleanup(const Game& game, Color to_move, const Terms& terms) {
  Ending judged = judge_position(game, to_move, terms);
  std::optional<Score> strict = count_played_out(game, to_move, terms);
  if (!strict) return judged;

  Ending ending = as_counted(std::move(*strict), true);
  std::ranges::sort(judged.dead);
  std::ranges::set_difference(judged.dead, ending.dead, std::back_inserter(ending.unsettled));
  if (ending.unsettled.empty() || judged.score.margin() == ending.score.margin()) {
    ending.unsettled.clear();
    return ending;
  }
  ending.lowest = std::min(ending.lowest, judged.score.margin());
  ending.highest = std::max(ending.highest, judged.score.margin());
  ending.confidence = 1 - judged.confidence / 2;
  ending.sure = ending.confidence >= kSureAfterPasses;
  return ending;
}

}  // namespace

Ending judge_ending(const Game& game, Color to_move, const Terms& terms) {
  require_player(to_move);
  // No game leads to such a position, and nothing can be read from it.
  if (std::vector<Point> stones = game.board().stones_without_liberty(); !stones.empty()) {
    Ending ending = as_counted(count(game, {}, terms), false);
    ending.unsettled = std::move(stones);
    return ending;
  }

  Ending ending = game.rules().all_alive ? as_counted(count(game, {}, terms), ends_with_pass(game))
                  : game.rules().cleanup ? judge_with_cleanup(game, to_move, terms)
                                         : judge_position(game, to_move, terms);
  if (has_barely_begun(game)) {
    ending.finished = ending.sure = false;
    ending.confidence = 0;
    const Amount whole_board =
        std::max(Amount(game.board().size().area()) + terms.komi.abs(), ending.score.margin().abs());
    ending.lowest = -whole_board;
    ending.highest = whole_board;
  }
  return ending;
}

}  // namespace sgfkit::go
