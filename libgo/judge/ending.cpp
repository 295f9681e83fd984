#include "sgfkit/go/ending.h"

#include <algorithm>

#include "libgo/counting/play.h"
#include "libgo/judge/opinions.h"
#include "libgo/judge/regions.h"
#include "libgo/judge/thresholds.h"
#include "libgo/life/played_out.h"
#include "libgo/referee/overrule.h"
#include "libgo/require.h"

namespace sgfkit::go {
namespace {

constexpr double kLeastListed = 0.001;
constexpr double kLeastDoubt = 0.02;
constexpr double kLeastDoubtOfWinner = 0.005;

bool is_about_life(const Doubt& doubt) {
  return doubt.kind == Doubt::Kind::Lives || doubt.kind == Doubt::Kind::Dies;
}

/// The program's own count, which a written count or a referee may then change.
class Judgement {
 public:
  Judgement(const Game& game, Color to_move, const Terms& terms, int effort)
      : position_(game, to_move, terms, built_in_net(), kEfforts[static_cast<std::size_t>(effort) - 1]),
        touched_(position_.grid.plane<Flag>()) {
    Judged judged = judge_position(position_);
    judged.counted.move_into(ending_);
    ending_.doubts = std::move(judged.doubts);
    odds_ = std::move(judged.odds);
    second_margins_ = std::move(judged.second_margins);
    is_seconded_ = second_margins_.empty() || is_second_margin();
    if (game.rules().cleanup) count_strictly();
  }

  /// False if its moves cannot be played.
  bool take(const KnownCount& known) {
    if (known == facts_of(position_.game.board(), ending_)) return true;
    std::optional<BoardCount> counted = recount(position_.game, position_.terms, known);
    if (!counted) return false;
    if (counted->margin() != ending_.score.margin()) ending_.doubts.clear();
    counted->move_into(ending_);
    return true;
  }

  /// The doubts that the rulings settle are struck out, and the others move with the margin.
  void take(const Rulings& rulings) {
    if (rulings.empty()) return;
    std::vector<Doubt> named = ending_.doubts;
    std::erase_if(named, [&](const Doubt& doubt) { return is_too_slight(doubt); });
    Overruled ruled = overrule(position_.game, position_.terms, facts_of(position_.game.board(), ending_),
                               rulings, &position_, named);
    touched_ = std::move(ruled.touched);
    std::erase_if(ending_.doubts, [&](const Doubt& doubt) {
      if (!is_settled(doubt)) return false;
      const auto same = std::ranges::find(odds_, doubt.margin, &LikelyMargin::margin);
      if (same != odds_.end()) same->probability = std::max(same->probability - doubt.probability, 0.0);
      return true;
    });
    double total = 0;
    for (const LikelyMargin& each : odds_) total += each.probability;
    const Amount change = ruled.counted.margin() - ending_.score.margin();
    for (LikelyMargin& each : odds_) each = {each.margin + change, each.probability / total};
    for (Doubt& doubt : ending_.doubts) {
      doubt.margin = doubt.margin + change;
      doubt.probability /= total;
    }
    ruled.counted.move_into(ending_);
    ending_.left_out = std::move(ruled.left_out);
    is_strict_ = false;
  }

  Ending finish() && {
    add_margins();
    if (!is_strict_) try_doubts();
    order_doubts();
    if (!is_strict_) find_unsettled();
    if (!is_seconded_ && !is_second_margin() && !is_strict_)
      ending_.second_margin = std::ranges::max(
          second_margins_, {}, [&](Amount margin) { return std::ranges::count(second_margins_, margin); });
    ending_.sure = ending_.finished && !ending_.second_margin && ending_.winner_confidence >= kSureOfWinner &&
                   ending_.confidence >= (position_.passed ? kSureAfterPasses : kSureAfterFinishing);
    return std::move(ending_);
  }

 private:
  // People play under an engine's rules too, and leave dead stones on the board. The rules' count stands, but
  // not as a sure one.
  void count_strictly() {
    std::optional<Score> strict = count_played_out(position_.game, position_.to_move, position_.terms);
    if (!strict) return;
    const Ending judged = std::move(ending_);
    const double rival =
        std::ranges::find(odds_, judged.score.margin(), &LikelyMargin::margin)->probability / 2;
    ending_ = {};
    ending_.dead = strict->dead;
    ending_.score = std::move(*strict);
    ending_.finished = is_strict_ = true;
    odds_ = {{ending_.score.margin(), 1}};
    if (judged.score.margin() != ending_.score.margin())
      std::ranges::set_difference(judged.dead, ending_.dead, std::back_inserter(ending_.unsettled));
    if (ending_.unsettled.empty()) return;
    odds_ = {{ending_.score.margin(), 1 - rival}, {judged.score.margin(), rival}};
    const Point stone = ending_.unsettled.front();
    ending_.doubts = {
        {Doubt::Kind::Dies, position_.game.board().at(stone), stone, judged.score.margin(), rival}};
  }

  bool is_second_margin() const { return std::ranges::count(second_margins_, ending_.score.margin()) > 0; }

  bool is_settled(const Doubt& doubt) const {
    if (doubt.point == kPass) return false;
    const int reach = is_about_life(doubt) ? 0 : 1;
    return std::ranges::any_of(position_.grid.cells(), [&](Cell cell) {
      return touched_[cell] && distance(position_.grid, cell, position_.grid.cell(doubt.point)) <= reach;
    });
  }

  bool changes_winner(Amount margin) const {
    return winner_at(margin, ending_.score.tie_winner) != ending_.score.winner();
  }

  void add_margins() {
    double total = 0;  // less than 1 where the widest errors reach beyond the list
    for (const auto [margin, probability] : odds_) {
      total += probability;
      if (!changes_winner(margin)) ending_.winner_confidence += probability;
      if (margin == ending_.score.margin()) ending_.confidence = probability;
      if (probability >= kLeastListed) ending_.margins.push_back({margin, probability});
    }
    ending_.winner_confidence = std::min(ending_.winner_confidence / total, 1.0);
    std::ranges::stable_sort(ending_.margins, std::greater(), &LikelyMargin::probability);
  }

  // A doubt about a group gives the margin that a referee gets by ruling so, where the two differ only in
  // finishing.
  void try_doubts() {
    for (Doubt& doubt : ending_.doubts) {
      if (doubt.probability < kLeastDoubtOfWinner || !is_about_life(doubt) ||
          ending_.method != Ending::Method::Finished)
        continue;
      Rulings rulings;
      (doubt.kind == Doubt::Kind::Dies ? rulings.dead : rulings.alive) = {doubt.point};
      const Amount margin = overrule(position_.game, position_.terms,
                                     facts_of(position_.game.board(), ending_), rulings, &position_)
                                .counted.margin();
      if ((margin - doubt.margin).abs() <= Amount(kMostCorrection) && margin != ending_.score.margin())
        doubt.margin = margin;
    }
  }

  bool is_too_slight(const Doubt& doubt) const {
    return doubt.probability < (changes_winner(doubt.margin) ? kLeastDoubtOfWinner : kLeastDoubt);
  }

  void order_doubts() {
    std::erase_if(ending_.doubts, [&](const Doubt& doubt) { return is_too_slight(doubt); });
    std::stable_partition(ending_.doubts.begin(), ending_.doubts.end(),
                          [&](const Doubt& doubt) { return changes_winner(doubt.margin); });
  }

  void find_unsettled() {
    const Grid& grid = position_.grid;
    Plane<Flag> unsettled = grid.plane<Flag>();
    std::size_t doubtful_stones = 0;
    for (const Cell stone : position_.unsettled_stones()) {
      unsettled[stone] = true;
      doubtful_stones += touched_[stone] ? 0U : 1U;
    }
    for (const Cell cell : position_.gaps) unsettled[cell] = true;
    for (const AddedMove& added : ending_.added)
      unsettled[grid.cell(added.move.point)] = added.purpose != AddedMove::Purpose::Neutral;
    for (const Cell cell : grid.cells()) unsettled[cell] = unsettled[cell] && !touched_[cell];
    ending_.unsettled = grid.points(unsettled);

    const auto is_open = [&](Point point) {
      return !touched_[grid.cell(point)] && std::ranges::count(position_.leaks, grid.cell(point)) > 0;
    };
    const bool is_closed =
        position_.leaks.size() <= kMostLeaksWhenFinished ||
        (position_.can_be_closed &&
         std::ranges::count_if(ending_.score.neutral, is_open) <= std::ptrdiff_t{kMostLeaksWhenFinished});
    ending_.finished = ending_.method != Ending::Method::Estimated && !position_.is_far_from_over &&
                       is_closed && doubtful_stones <= kMostUnsettledWhenFinished;
  }

  FinalPosition position_;
  Ending ending_;
  std::vector<LikelyMargin> odds_;  // of every margin
  Plane<Flag> touched_;             // by a referee
  std::vector<Amount> second_margins_;
  bool is_seconded_ = false;  // the second finisher agrees with the count before any ruling
  bool is_strict_ = false;
};

std::optional<Ending> judge(const Game& game, Color to_move, const Terms& terms, const KnownCount* known,
                            const Rulings& rulings, int effort) {
  require_player(to_move);
  require(effort >= 1 && effort <= kMostEffort, "the effort is from 1 to 3");
  require_sound(game.board(), rulings);
  std::optional<Ending> ending;
  // No game leads to stones without a liberty, and nothing can be read from such a position.
  std::vector<Point> without_liberty = game.board().stones_without_liberty();
  if (!without_liberty.empty() || game.rules().all_alive) {
    ending = count_known(game, terms, known != nullptr ? *known : KnownCount(), rulings);
    if (ending && (!without_liberty.empty() || !ends_with_pass(game))) call_unfinished(*ending);
    if (ending) ending->unsettled = std::move(without_liberty);
  } else if (Judgement judgement(game, to_move, terms, effort); known == nullptr || judgement.take(*known)) {
    judgement.take(rulings);
    ending = std::move(judgement).finish();
  }
  if (ending && has_barely_begun(game)) call_unfinished(*ending);
  return ending;
}

}  // namespace

Ending judge_ending(const Game& game, Color to_move, const Terms& terms, const Rulings& rulings, int effort) {
  return judge(game, to_move, terms, nullptr, rulings, effort).value();
}

std::optional<Ending> judge_known(const Game& game, Color to_move, const Terms& terms,
                                  const KnownCount& known, const Rulings& rulings, int effort) {
  return judge(game, to_move, terms, &known, rulings, effort);
}

}  // namespace sgfkit::go
