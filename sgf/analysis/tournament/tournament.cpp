#include "sgf/analysis/tournament/tournament.h"

#include "sgf/analysis/tournament/clashes.h"
#include "sgf/analysis/tournament/roster.h"

namespace sgfkit::sgf {
namespace {

Event settle_event(std::vector<TournamentEntry> entries, const TournamentOptions& options) {
  Event event;
  event.roster = options.roster;
  CopyFinder copies;
  for (TournamentEntry& entry : entries) {
    event.games.push_back(std::move(entry.game));
    copies.add(entry.fingerprint);
  }
  complete_roster(event);
  find_duplicates(copies, event);
  assign_rounds(event.games, options.rounds_from);
  for (const Decision& decision : options.decisions) apply_decision(decision, options.aliases, event);
  find_double_bookings(event);
  remark_on_names(event);
  return event;
}

}  // namespace

TournamentEntry::TournamentEntry(const Record& record, const TournamentOptions& options)
    : game(rule_on(record, options.aliases, options.ruling)),
      fingerprint(record.playable ? Fingerprint(record, options.aliases) : Fingerprint()) {}

Tournament::Tournament(std::vector<TournamentEntry> entries, const TournamentOptions& options)
    : event(settle_event(std::move(entries), options)), standings(event, options.standings) {}

}  // namespace sgfkit::sgf
