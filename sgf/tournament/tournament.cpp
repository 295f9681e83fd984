#include "sgf/tournament/tournament.h"

#include "sgf/tournament/event_checks.h"
#include "sgf/tournament/roster.h"

namespace sgfkit::sgf {
namespace {

void schedule_games(CopyFinder& copies, const TournamentOptions& options, Event& event) {
  if (options.pairings) {
    event.is_paired = true;
    event.facts = options.pairings->facts;
    merge_rosters(*options.pairings, options.roster, event);
    adopt_names(*options.pairings, event);
    drop_copies(copies, event);
    return match_boards(*options.pairings, event);
  }
  event.roster = options.roster;
  if (event.system == TournamentSystem::League) {
    exclude_outsiders(event);
    drop_copies(copies, event);
    find_short_copies(event);
    return complete_roster(event);
  }
  complete_roster(event);
  find_duplicates(copies, event);
  event.system == TournamentSystem::Knockout && !options.rounds_from
      ? assign_stages(event.games)
      : assign_rounds(event.games, options.rounds_from);
}

Event settle_event(std::vector<TournamentEntry> entries, const TournamentOptions& options) {
  Event event;
  event.system = options.standings.system;
  CopyFinder copies;
  for (TournamentEntry& entry : entries) {
    event.games.push_back(std::move(entry.game));
    copies.add(entry.fingerprint);
  }
  schedule_games(copies, options, event);
  for (const Decision& decision : options.decisions) apply_decision(decision, options.aliases, event);
  if (options.most_rematches > 0) limit_rematches(event, options.most_rematches);
  complete_roster(event);  // a decision may have let a stranger's game count
  find_double_bookings(event);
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
}

}  // namespace sgfkit::sgf
