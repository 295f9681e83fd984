#include "tools/web/desk/desk.h"

#include <fmt/format.h>

#include "sgf/document/coordinates.h"
#include "sgf/import/json_framer.h"
#include "sgf/record/file_names.h"
#include "sgf/text/display.h"
#include "sgf/tournament/files/tables.h"
#include "tools/flags/values.h"
#include "tools/web/desk/saved_event.h"
#include "tools/web/desk/views.h"

namespace sgfkit::web {
namespace {

constexpr auto kFileKinds =
    std::to_array<std::string_view>({"other", "record", "archive", "archive", "archive", "json"});

Json names_in(const Roster& roster) {
  Json names = Json::array();
  for (const auto& [name, player] : roster) names.push_back(name);
  return names;
}

// By its header: rulings have a result, and players a name. A table with a place is a ranking.
Json read_table(const TextFile& file) {
  const auto has = [&](std::string_view column) {
    try {
      Remarks others;
      read_csv_table(file, {{.name = column, .required = true}}, others);
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  Remarks remarks;
  if (has("place") && has("sos"))
    throw InputError(file.name + ": this is a table of standings, and not of players");
  if (has("result") && !has("name")) {
    if (has("game")) throw InputError(file.name + ": this is a table of games, and not of rulings");
    const Json rulings = read_rulings(file, remarks);
    return {{"kind", "rulings"}, {"rulings", rulings}, {"remarks", remarks}};
  }
  Aliases aliases;
  return {{"kind", "players"}, {"names", names_in(read_roster(file, aliases, remarks))}};
}

Json describe_pairings(const Pairings& pairings) {
  const auto results = std::ranges::count_if(
      pairings.boards, [](const Pairing& board) { return board.result && !board.players.white.empty(); });
  return {{"kind", "pairings"},
          {"title", pairings.facts.name},
          {"names", names_in(pairings.roster)},
          {"rounds", pairings.paired_rounds()},
          {"results", results}};
}

}  // namespace

Reply Desk::call(std::string_view request, std::string_view bytes) {
  return reply_with([&](std::string& files) { return answer(Json::parse(request), bytes, files); });
}

Json Desk::answer(const Json& request, std::string_view bytes, std::string& files) {
  const std::string call = request.at("call");
  if (call == "start" || call == "checkSettings") {
    const Json& settings = request.at("settings");
    ReadOptions reading = tools::parse_reading(settings.value("--rules", ""), settings.value("--komi", ""),
                                               settings.value("--encoding", ""));
    if (call == "checkSettings") return nullptr;
    loaded_ = LoadedGames(std::move(reading));
    event_files_.clear();
    return nullptr;
  }
  if (call == "classify") return name_in(kFileKinds, classify(request.at("name").get<std::string>()));
  if (call == "isFromOgs") return foreign::looks_like_ogs(bytes);
  if (call == "decode") return DecodedFile("its list of names", bytes, TextFile::kLargest).text;
  if (call == "addRecords") return add_records(request, bytes);
  if (call == "addEventFile") return add_event_file(request.at("name"), bytes);
  if (call == "event") return event_json(DeskTournament(loaded_, event_files_, request.at("event"), false));
  if (call == "readManifest") return manifest_json(request.at("name"), bytes);
  if (call == "export") return export_files(request, files);

  const std::size_t game = request.at("game");
  if (call == "count") {
    Record record;
    loaded_.count(game, record);
    return row_json(loaded_, game, record);
  }
  EditedGame edited(loaded_, game, GameEdits(request.at("edits")));
  if (request.contains("toggle")) edited.toggle(parse_point(request["toggle"].get<std::string>()).value());
  return view_json(edited);
}

Json Desk::add_records(const Json& request, std::string_view bytes) {
  Json rows = Json::array();
  Record record;
  for (const std::size_t game :
       loaded_.add({request.at("container"), request.at("member")}, request.at("name"), bytes).games) {
    loaded_[game].frame.read(loaded_.options(), record);
    rows.push_back(row_json(loaded_, game, record));
  }
  return rows;
}

Json Desk::add_event_file(const std::string& name, std::string_view bytes) {
  const std::string lower = text::lower(name);
  Json described;
  if (lower.ends_with(".csv") || lower.ends_with(".tsv") || lower.ends_with(".xlsx") ||
      lower.ends_with(".xls") || lower.ends_with(".ods")) {
    described = read_table({name, bytes});
  } else {
    Remarks remarks;
    described = describe_pairings(PairingFile(name, bytes, remarks).pairings());
  }
  event_files_[name] = bytes;
  return described;
}

Json Desk::export_files(const Json& request, std::string& files) {
  const std::string kind = request.at("kind");
  Export made;
  if (kind == "repaired") {
    made = repaired_records(loaded_);
  } else if (kind == "scored") {
    std::map<std::size_t, Json> rulings;
    for (const Json& ruled : request.at("ruled")) rulings[ruled.at("game")] = ruled.at("ruling");
    made = scored_records(loaded_, rulings);
  } else if (kind == "event") {
    made = event_members(loaded_, event_files_, request);
  } else if (kind == "game") {
    const std::size_t game = request.at("game");
    const GameName& name = loaded_[game].name;
    made.files.push_back(
        {safe_stem(base_name(name.file)) + (name.has_siblings ? fmt::format("-{:04}", name.number) : "") +
             ".sgf",
         EditedGame(loaded_, game, GameEdits(request.at("edits"))).file_bytes(request.at("counted"))});
  } else if (kind == "info" || kind == "check" || kind == "score") {
    made = games_csv(loaded_, kind);
  } else {
    made = event_report(DeskTournament(loaded_, event_files_, request.at("event"), kind == "page"), kind);
  }
  Json listed = Json::array();
  for (const Export::File& file : made.files) {
    listed.push_back({{"name", file.name}, {"size", file.bytes.size()}});
    files += file.bytes;
  }
  return {{"files", listed}, {"remarks", made.remarks}};
}

}  // namespace sgfkit::web
