#include "sgf/analysis/audit/causes.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/analysis/common/bytes.h"
#include "sgf/text/fold.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kFewestToSpeakForAnEvent = 2;
constexpr go::Amount kLargestKomi(10);

std::optional<Cause> cause_of(const Explanation& explanation) {
  if (explanation.kind == Explanation::Kind::Komi) return Cause{Cause::Kind::Komi, explanation.amount};
  if (explanation.kind == Explanation::Kind::Swapped) return Cause{Cause::Kind::Swapped};
  if (explanation.kind == Explanation::Kind::Stones) return Cause{Cause::Kind::Stones};
  if (explanation.rules) return Cause{.kind = Cause::Kind::Rules, .rules = go::to_string(*explanation.rules)};
  return std::nullopt;
}

// What the record itself has in place of a cause of some kind.
Cause stated_instead(const Info& info, Cause::Kind kind) {
  if (kind == Cause::Kind::Rules) return {.kind = kind, .rules = go::to_string(info.rules)};
  return {Cause::Kind::Komi, info.komi.value_or(go::Amount())};
}

// Handicap games have terms of their own.
std::uint64_t key_of(const ScoreVerdict& verdict, const Cause& cause) {
  return stable_hash(fmt::format("{} {} {} {} {} {}", verdict.info.date ? verdict.info.date->year : 0,
                                 verdict.info.handicap > 0, static_cast<int>(cause.kind),
                                 cause.komi.hundredths(), cause.rules, text::fold(verdict.event)));
}

std::uint64_t game_key(const ScoreVerdict& verdict) {
  return stable_hash(fmt::format("{} {}", verdict.moves, verdict.scoring.ending.score.result()));
}

// Results that have been rounded all fit another komi too, and other rules.
bool could_be_event_wide(const ScoreVerdict& verdict, const Cause& cause) {
  return cause.kind != Cause::Kind::Swapped && cause.komi.abs() <= kLargestKomi &&
         std::ranges::count(verdict.explanations, Explanation::Kind::Rounded, &Explanation::kind) == 0;
}

}  // namespace

std::map<Cause, Explanation> fitting_causes(const ScoreVerdict& verdict) {
  std::map<Cause, Explanation> fits;
  if (!verdict.implied_komi || verdict.scoring.agrees == true) return fits;
  fits[{Cause::Kind::Komi, *verdict.implied_komi}] = {Explanation::Kind::Komi, *verdict.implied_komi};
  for (const std::vector<Explanation>* explanations : {&verdict.explanations, &verdict.rare_explanations}) {
    for (const Explanation& each : *explanations) {
      if (const std::optional<Cause> cause = cause_of(each)) fits.emplace(*cause, each);
    }
  }
  return fits;
}

void EventEvidence::add(const ScoreVerdict& verdict) {
  if (verdict.event.empty()) return;
  for (const auto& [cause, explanation] : fitting_causes(verdict)) {
    if (could_be_event_wide(verdict, cause)) fitting_[key_of(verdict, cause)].insert(game_key(verdict));
  }
  if (verdict.scoring.agrees == false) return;
  const bool agrees = verdict.scoring.agrees == true;
  const auto count = [&](Cause::Kind kind) {
    Games& games = games_[key_of(verdict, stated_instead(verdict.info, kind))];
    ++games.state;
    games.agree += agrees ? 1 : 0;
  };
  if (verdict.info.komi) count(Cause::Kind::Komi);
  if (verdict.info.rules_source != RulesSource::Inferred || agrees) count(Cause::Kind::Rules);
}

void EventEvidence::merge(const EventEvidence& other) {
  for (const auto& [key, theirs] : other.games_) {
    Games& own = games_[key];
    own = {own.state + theirs.state, own.agree + theirs.agree};
  }
  for (const auto& [key, theirs] : other.fitting_) fitting_[key].insert(theirs.begin(), theirs.end());
}

EventEvidence::Games EventEvidence::find(const ScoreVerdict& verdict, const Cause& cause) const {
  const auto found = verdict.event.empty() ? games_.end() : games_.find(key_of(verdict, cause));
  return found != games_.end() ? found->second : Games();
}

std::size_t EventEvidence::others_that_fit(const ScoreVerdict& verdict, const Cause& cause) const {
  const auto found = verdict.event.empty() ? fitting_.end() : fitting_.find(key_of(verdict, cause));
  return found == fitting_.end() ? 0 : found->second.size() - found->second.count(game_key(verdict));
}

EventExplanation EventEvidence::explain(const ScoreVerdict& verdict) const {
  const auto support = [&](const Cause& cause) {
    return find(verdict, cause).state + others_that_fit(verdict, cause);
  };
  const auto against = [&](const Cause& cause) {
    return find(verdict, stated_instead(verdict.info, cause.kind)).agree;
  };
  EventExplanation best;
  for (const auto& [cause, explanation] : fitting_causes(verdict)) {
    const std::size_t games = support(cause);
    if (games >= kFewestToSpeakForAnEvent && games > against(cause) && games > best.games)
      best = {explanation, games};
  }
  if (best.explanation) return best;
  for (const Explanation& each : verdict.likely_explanations()) {
    const std::optional<Cause> cause = cause_of(each);
    const bool is_of_terms = cause && (cause->kind == Cause::Kind::Komi || cause->kind == Cause::Kind::Rules);
    if (!is_of_terms || support(*cause) > 0 || against(*cause) < kFewestToSpeakForAnEvent) return {each};
  }
  return {};
}

}  // namespace sgfkit::sgf
