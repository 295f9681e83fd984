#include "sgf/analysis/audit/resignation.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "libgo/counting/play.h"
#include "libgo/life/estimate.h"
#include "sgf/analysis/audit/reasons.h"

namespace sgfkit::sgf {
namespace {

/// How players resign. A lead is measured against the root of the points that are still undecided.
struct Habits {
  double last_move = 0;   ///< The log odds that whoever moved last has won, in a level game.
  double lead = 0;        ///< What a lead adds to them.
  double least_lead = 0;  ///< For disputing the loss of a player who moved last.
  double least_lead_out_of_turn =
      0;  ///< And of one who did not. The estimate may have misjudged a large group.
};

constexpr double kNever = std::numeric_limits<double>::infinity();

// They are fitted to resigned games. On a server one can resign out of turn, and amateurs resign won games.
constexpr Habits kProfessionals{
    .last_move = 4.4, .lead = 1.7, .least_lead = 0, .least_lead_out_of_turn = kNever};
constexpr Habits kAmateurs{.last_move = 2.7, .lead = 1.5, .least_lead = 0.5, .least_lead_out_of_turn = 8};
constexpr Habits kUnknownPlayers{.last_move = 3.5, .lead = 1.6, .least_lead = 0, .least_lead_out_of_turn = 8};

constexpr double kLeastLeadAfterPasses = 3;
constexpr double kUndecidedAtLeast = 10;
constexpr int kPointsForEachMove = 7;  // on a board that is emptier, nobody is ahead yet

const Habits& habits_of(const Record& record) {
  const auto is_pro = [&](go::Color player) {
    return record.ranks[player] && record.ranks[player]->kind == Rank::Kind::Pro;
  };
  if (record.server != Server::Other) return kAmateurs;
  if (std::ranges::any_of(go::kPlayers, is_pro)) return kProfessionals;
  return record.ranks.black && record.ranks.white ? kAmateurs : kUnknownPlayers;
}

bool can_be_estimated(const Record& record) {
  using enum Scoring::Reason;
  constexpr std::array kHarmless{None, MissingKomi, UnknownRules};
  return record.playable && record.read_failure() == nullptr &&
         (record.moves + 2) * kPointsForEachMove >= record.info.size.area() &&
         !go::has_barely_begun(record.game) && std::ranges::count(kHarmless, reason_to_doubt(record)) > 0 &&
         worst(record.findings.diagnostics()) != Severity::Error && !is_cut_off(record) &&
         record.game.board().stones_without_liberty().empty();
}

go::Move last_move(const go::Game& game) {
  std::size_t steps = game.steps();
  while (steps > 1 && game.move(steps - 1).color == go::Color::None) --steps;
  return game.move(steps - 1);
}

}  // namespace

std::optional<ResignationCheck> check_resignation(const Record& record) {
  const std::optional<Result>& result = record.info.result;
  if (!result || result->kind != Result::Kind::Resignation || !can_be_estimated(record)) return std::nullopt;
  const go::Color resigner = opponent(result->winner);
  const go::Move last = last_move(record.game);
  const Habits& habits = habits_of(record);
  ResignationCheck check{.resigner_moved_last = last.color == resigner && !last.is_pass()};
  const double least_lead = check.resigner_moved_last ? habits.least_lead
                            : last.is_pass()          ? kLeastLeadAfterPasses
                                                      : habits.least_lead_out_of_turn;
  if (least_lead == kNever) return check;

  go::Terms terms = record.terms();
  if (!record.info.komi && resigner == go::Color::Black) terms.komi = kLargestUsualKomi;
  const go::Estimate estimate = go::estimate(record.game, terms);
  const double points = sign(resigner) * estimate.lead;
  const double lead = points / std::sqrt(estimate.undecided + kUndecidedAtLeast);
  const double by_last_move = last.is_pass()              ? 0
                              : check.resigner_moved_last ? habits.last_move
                                                          : -habits.last_move;
  check.resigners_lead = points;
  check.odds_of_record = 1 / (1 + std::exp(by_last_move + habits.lead * std::asinh(lead)));
  check.is_disputed = lead > least_lead;
  return check;
}

}  // namespace sgfkit::sgf
