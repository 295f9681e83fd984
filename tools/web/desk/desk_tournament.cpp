#include "tools/web/desk/desk_tournament.h"

#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/rulings.h"
#include "tools/flags/federation_flags.h"
#include "tools/flags/tournament_flags.h"

namespace sgfkit::web {

DeskTournament::DeskTournament(LoadedGames& loaded, const EventFiles& event_files, const Json& request,
                               bool keeps_boards)
    : rulings_(loaded, request) {
  options_.ruling.keeps_boards = keeps_boards;
  read_options(event_files, request, loaded.options());
  std::vector<TournamentEntry> entries;

  Record record;
  for (const std::size_t game : loaded.in_order()) {
    const std::shared_ptr<const ScoreVerdict>& count = loaded.count(game, record);
    entries.emplace_back(record, options_, count);
    records_[{record.file(), record.frame.number}] = game;
  }
  settle(entries);
  while (!tournament().event.rejected.empty()) {
    rulings_.set_aside(tournament().event.rejected);
    settle(entries);
  }
}

void DeskTournament::read_options(const EventFiles& event_files, const Json& request,
                                  const ReadOptions& reading) {
  if (const std::string name = request.value("pairings", ""); event_files.contains(name))
    options_.pairings = pairing_file_.emplace(name, event_files.at(name), remarks_).pairings();
  if (const std::string name = request.value("players", ""); event_files.contains(name))
    options_.roster = read_roster({name, event_files.at(name)}, options_.aliases, remarks_);
  tools::TournamentFlags flags;
  const tools::Settings settings = request.at("settings");
  for (const tools::OptionGroup& group : flags.options()) apply_settings(settings, group.options);
  std::ranges::move(flags.apply(options_), std::back_inserter(remarks_));
  tools::FederationFlags federation;
  apply_settings(settings, federation.options());
  federation_ = federation.parse(reading);
}

void DeskTournament::settle(const std::vector<TournamentEntry>& entries) {
  options_.decisions = rulings_.decisions();
  options_.idle_rulings = rulings_.idle();
  try {
    tournament_.emplace(entries, options_);
  } catch (const TournamentError& error) {
    throw Refusal(describe_error(error));
  }
}

std::optional<std::size_t> DeskTournament::record_of(const EventGame& game) const {
  const auto found = records_.find({game.record.file, game.record.number});
  return found != records_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace sgfkit::web
