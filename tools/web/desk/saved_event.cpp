#include "tools/web/desk/saved_event.h"

#include "sgf/tournament/files/event_file.h"

namespace sgfkit::web {
namespace {

DeskRulings rulings_as_applied(LoadedGames& loaded, const EventFiles& event_files, const Json& event) {
  try {
    return DeskTournament(loaded, event_files, event, false).rulings();
  } catch (const std::runtime_error&) {
    return {loaded, event};
  }
}

// The page keeps what it is given, so all of it must have the form that it relies on.
void require_form(const Json& desk) {
  const auto require_edits = [](const Json& edits) { GameEdits(edits).json(); };
  desk.at("name").get<std::string>();
  decisions_csv(desk.at("rulings"));
  for (const Json& ruling : desk.at("rulings")) {
    ruling.at("result").get<std::string>();
    ruling.value("key", "");
    require_edits(ruling.value("edits", Json::object()));
  }
  for (const auto& [key, edits] : desk.at("edits").get<Json::object_t>()) require_edits(edits);
  for (const auto& [key, history] : desk.at("histories").get<Json::object_t>()) {
    for (const char* side : {"past", "future"})
      std::ranges::for_each(history.at(side).get<Json::array_t>(), require_edits);
  }
}

}  // namespace

Export event_members(LoadedGames& loaded, const EventFiles& event_files, const Json& request) {
  const Json& event = request.at("event");
  const DeskRulings rulings = rulings_as_applied(loaded, event_files, event);
  const auto in_use = [&](const char* kind) {
    const std::string name = event.value(kind, "");
    return event_files.contains(name) ? name : "";
  };
  EventManifest manifest{.settings = event.at("settings"),
                         .pairings = in_use("pairings"),
                         .players = in_use("players"),
                         .files = request.at("files"),
                         .records = {},
                         .idle_rulings = rulings.idle(),
                         .desk = request.at("desk").dump()};
  std::erase_if(manifest.settings, [](const auto& setting) { return setting.second.empty(); });
  for (const auto& [place, file] : loaded.files()) {
    if (manifest.records.empty() || manifest.records.back() != place.first)
      manifest.records.push_back(place.first);
  }
  Export made;
  made.files.push_back({std::string(kEventManifest), manifest.write()});
  made.files.push_back({std::string(kEventDecisions), rulings.csv()});
  for (const auto& [member, name] :
       {std::pair{kEventPairings, manifest.pairings}, {kEventPlayers, manifest.players}}) {
    if (!name.empty()) made.files.push_back({std::string(member), event_files.at(name)});
  }
  return made;
}

Json manifest_json(const std::string& file, std::string_view bytes) {
  const EventManifest manifest = EventManifest::read(file, bytes);
  const Json desk = Json::parse(manifest.desk);
  try {
    require_form(desk);
  } catch (const std::exception&) {
    throw InputError(file + ": its rulings or changed counts are damaged");
  }
  return {{"settings", manifest.settings},
          {"pairings", manifest.pairings},
          {"players", manifest.players},
          {"files", manifest.files},
          {"desk", desk}};
}

}  // namespace sgfkit::web
