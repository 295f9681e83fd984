#include "tools/web/desk/desk_tournament.h"

#include "sgf/text/strings.h"
#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/rulings.h"
#include "tools/flags/federation_flags.h"
#include "tools/flags/tournament_flags.h"

namespace sgfkit::web {
namespace {

void assign_settings(const std::vector<tools::Option>& options, const Json& settings) {
  for (const tools::Option& option : options) {
    const std::string value(text::trim(settings.value(std::string(option.names), "")));
    if (!value.empty()) option.assign(value);
  }
}

bool has_terms(const Json& settings, const Json& terms) {
  return std::ranges::all_of(terms.get<std::map<std::string, std::string>>(),
                             [&](const auto& term) { return settings.value(term.first, "") == term.second; });
}

// Without the place, which is in a file that the user has not seen.
std::string without_origin(std::string_view message) {
  return std::string(message.starts_with(kDecisionsName) ? message.substr(message.find(": ") + 2) : message);
}

}  // namespace

DeskTournament::DeskTournament(LoadedGames& loaded, const EventFiles& event_files, const Json& request,
                               bool keeps_boards) {
  options_.ruling.keeps_boards = keeps_boards;
  read_options(event_files, request, loaded.options());
  std::vector<TournamentEntry> entries;
  std::map<std::string, Named> names;
  Record record;
  for (const std::size_t game : loaded.in_order()) {
    const std::shared_ptr<const ScoreVerdict>& count = loaded.count(game, record);
    entries.emplace_back(record, options_, count);
    records_[{record.file(), record.frame.number}] = game;
    names[loaded[game].key] = {game, entries.back().game.checksum};
  }
  take_rulings(loaded, request, names);
  while (!settle(entries)) continue;
}

void DeskTournament::read_options(const EventFiles& event_files, const Json& request,
                                  const ReadOptions& reading) {
  if (const std::string name = request.value("pairings", ""); event_files.contains(name))
    options_.pairings = pairing_file_.emplace(name, event_files.at(name), remarks_).pairings();
  if (const std::string name = request.value("players", ""); event_files.contains(name))
    options_.roster = read_roster({name, event_files.at(name)}, options_.aliases, remarks_);
  tools::TournamentFlags flags;
  for (const tools::OptionGroup& group : flags.options())
    assign_settings(group.options, request.at("settings"));
  std::ranges::move(flags.apply(options_), std::back_inserter(remarks_));
  tools::FederationFlags federation;
  assign_settings(federation.options(), request.at("settings"));
  federation_ = federation.parse(reading);
}

void DeskTournament::take_rulings(const LoadedGames& loaded, const Json& request,
                                  const std::map<std::string, Named>& names) {
  const Json& rulings = request.at("rulings");
  for (std::size_t place = 0; place < rulings.size(); ++place) {
    Json ruling = rulings[place];
    try {
      if (const std::string key = ruling.value("key", ""); !key.empty()) {
        if (!names.contains(key)) throw InputError("its record has been changed or removed since");
        const auto& [game, checksum] = names.at(key);
        ruling.update({{"file", loaded[game].name.path()}, {"checksum", checksum}});
        if (ruling.contains("terms") && !has_terms(request.at("settings"), ruling["terms"]) &&
            !EditedGame(loaded, game, GameEdits(ruling.at("edits"))).gives(ruling.value("result", "")))
          throw InputError("the count is another with the komi and rules that are now set for all records");
      }
      Remarks ignored;
      if (read_decisions({std::string(kDecisionsName), decisions_csv({ruling})}, ignored).empty())
        throw InputError("it is empty");
      applied_.push_back(std::move(ruling));
      places_.push_back(place);
    } catch (const InputError& error) {
      set_aside_[place] = without_origin(error.what());
    }
  }
}

// Through the text of the file, so that the command line makes the same of it.
bool DeskTournament::settle(const std::vector<TournamentEntry>& entries) {
  Remarks ignored;
  options_.decisions = read_decisions({std::string(kDecisionsName), decisions()}, ignored);
  try {
    tournament_.emplace(entries, options_);
    return true;
  } catch (const TournamentError& error) {
    const std::optional<std::size_t> row = row_of(error.origin);
    if (!row) throw Refusal(describe_error(error));
    set_aside_[places_[*row]] = without_origin(describe_error(error));
    applied_.erase(applied_.begin() + static_cast<std::ptrdiff_t>(*row));
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(*row));
    return false;
  }
}

std::optional<std::size_t> DeskTournament::row_of(const std::string& origin) const {
  const auto found = std::ranges::find(options_.decisions, origin, &Decision::origin);
  if (found == options_.decisions.end()) return std::nullopt;
  return static_cast<std::size_t>(found - options_.decisions.begin());
}

std::optional<std::size_t> DeskTournament::ruling_on(const EventGame& game) const {
  const std::optional<std::size_t> row = game.is_settled() ? row_of(game.ruling.ground) : std::nullopt;
  return row ? std::optional(places_[*row]) : std::nullopt;
}

std::optional<std::size_t> DeskTournament::record_of(const EventGame& game) const {
  const auto found = records_.find({game.record.file, game.record.number});
  return found != records_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace sgfkit::web
