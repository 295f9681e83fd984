#include "sgf/tournament/tournament.h"

#include "sgf/tournament/event_checks.h"
#include "sgf/tournament/gaps.h"
#include "sgf/tournament/roster.h"
#include "sgf/tournament/unknown_names.h"

namespace sgfkit::sgf {
namespace {

void name_players(const TournamentOptions& options, Event& event) {
  event.roster = options.roster;
  if (options.pairings) merge_rosters(*options.pairings, options.roster, event);
  apply_names(options.decisions, options.aliases, event);
  adopt_names(options.pairings ? options.pairings->boards : std::span<const Pairing>(), event);
}

// Among games with komi, one without is a handicap game.
void find_games_without_komi(Event& event) {
  if (even_komi(event) < go::Amount(1)) return;
  for (EventGame& game : event.games) {
    if (game.handicap == 0 && game.is_played() && game.info.komi && *game.info.komi < go::Amount(1))
      game.handicap = 1;
  }
}

void schedule_games(CopyFinder& copies, const TournamentOptions& options, Event& event) {
  if (options.pairings) {
    event.is_paired = true;
    event.facts = options.pairings->facts;
    drop_copies(copies, event);
    return match_boards(*options.pairings, options.needs_records, event);
  }
  find_games_without_komi(event);
  if (event.system == TournamentSystem::League) {
    exclude_outsiders(event);
    drop_copies(copies, event);
    find_short_copies(event);
    return complete_roster(event);
  }
  complete_roster(event);
  find_duplicates(copies, event);
  if (event.system == TournamentSystem::Knockout && !options.rounds_from) return assign_stages(event.games);
  event.has_stated_rounds = assign_rounds(event.games, options.rounds_from) != RoundSource::Dates;
  if (!event.has_stated_rounds && !options.rounds_from && event.roster.size() > 2)
    event.remarks.push_back({Remark::Kind::RoundsByDates});
}

int planned_rounds(const TournamentOptions& options, const Event& event) {
  if (options.pairings) return options.pairings->planned_rounds;
  int most = 0;
  for (const EventGame& game : event.games) {
    if (game.counts() && !event.has_series()) most = std::max(most, stated_total(game.round_text));
  }
  return most;
}

std::vector<Gap> find_missing_games(const TournamentOptions& options, const Standings& standings,
                                    const Event& event) {
  if (event.system == TournamentSystem::League) return {};
  // In a team, some players sit out.
  if (options.teams) return event.is_paired ? std::vector<Gap>() : find_short_matches(event);
  if (event.system == TournamentSystem::Knockout) return find_absent_players(standings);
  if (event.system == TournamentSystem::RoundRobin) return find_uneven_pairs(event, standings);
  if (event.is_paired) return {};
  return event.has_stated_rounds ? find_idle_players(standings) : find_short_players(standings);
}

void find_gaps(const TournamentOptions& options, const Standings& standings, Event& event) {
  const auto add = [&](const std::vector<Gap>& gaps) {
    event.gaps.insert(event.gaps.end(), gaps.begin(), gaps.end());
  };
  if (options.pairings) add(options.pairings->gaps);
  if (const int planned = planned_rounds(options, event); planned > event.rounds)
    add({{Gap::Kind::UnpairedRounds, event.rounds, static_cast<std::size_t>(planned)}});
  if (!event.has_series() && event.system != TournamentSystem::RoundRobin) add(find_empty_rounds(event));
  add(find_missing_games(options, standings, event));
  for (const std::string& cause : options.idle_rulings)
    add({{.kind = Gap::Kind::IdleRuling, .names = {cause}}});
  apply_to_gaps(options.decisions, event);
}

Event settle_event(std::vector<TournamentEntry> entries, const TournamentOptions& options) {
  Event event;
  event.system = options.standings.system;
  CopyFinder copies;
  for (TournamentEntry& entry : entries) {
    event.games.push_back(std::move(entry.game));
    copies.add(entry.fingerprint);
  }
  name_players(options, event);
  schedule_games(copies, options, event);
  apply_to_games(options.decisions, options.aliases, event);
  if (options.most_rematches > 0) limit_rematches(event, options.most_rematches);
  complete_roster(event);  // a decision may have let a stranger's game count
  find_double_bookings(event);
  review_each_name_once(event);
  if (!options.pairings) remark_on_names(event);
  if (options.teams) assign_teams(event);
  return event;
}

}  // namespace

TournamentEntry::TournamentEntry(const Record& record, const TournamentOptions& options,
                                 const std::shared_ptr<const ScoreVerdict>& count)
    : game(rule_on(record, options.aliases, options.ruling, count)),
      fingerprint(record.playable ? Fingerprint(record, options.aliases) : Fingerprint()) {
  if (!record.playable) return;
  if (std::vector<Condition> unmet = find_unmet(record, options.conditions); !unmet.empty())
    game.exclude({.kind = Ruling::Kind::Excluded, .unmet = std::move(unmet)});
}

Tournament::Tournament(std::vector<TournamentEntry> entries, const TournamentOptions& options)
    : event(settle_event(std::move(entries), options)),
      ties(event.system == TournamentSystem::Knockout ? find_ties(event) : std::vector<Tie>()),
      standings(event, ties, options.standings) {
  if (options.teams) teams.emplace(event, *options.teams);
  find_gaps(options, standings, event);
}

}  // namespace sgfkit::sgf
