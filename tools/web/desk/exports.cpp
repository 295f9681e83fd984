#include "tools/web/desk/exports.h"

#include "sgf/analysis/audit/annotate.h"
#include "sgf/record/file_names.h"
#include "sgf/record/repair.h"
#include "sgf/record/rewrite.h"
#include "sgf/render/edits/row_checksum.h"
#include "sgf/render/faults.h"
#include "sgf/render/verdict.h"
#include "sgf/tournament/files/event_file.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/tournament_page.h"

namespace sgfkit::web {
namespace {

template <typename Revise>
void copy_records(const LoadedGames& loaded, Export& copies, Revise revise) {
  FreeNames names;
  for (const auto& [place, file] : loaded.files()) {
    std::string bytes;
    for (const std::size_t game : file.games) bytes += revise(game);
    if (!bytes.empty()) copies.files.push_back({names.claim(safe_stem(file.source.name)), std::move(bytes)});
  }
}

void remark_on(const Record& record, const Diagnostic* fault, Export& copies) {
  if (fault != nullptr) copies.remarks.emplace_back(text::trim(format_diagnostic(record.file(), *fault, {})));
}

// A row that names the players may have their colours the other way round.
bool is_count_of(const EditedGame& game, const Json& ruling) {
  return (ruling.contains("edits") || ruling.value("white", "").empty()) &&
         game.gives(ruling.value("result", ""));
}

Export one_file(std::string name, std::string bytes, Remarks remarks = {}) {
  Export made{.remarks = std::move(remarks)};
  made.files.push_back({std::move(name), std::move(bytes)});
  return made;
}

}  // namespace

Export repaired_records(const LoadedGames& loaded) {
  ReadOptions reading = loaded.options();
  reading.repairs = true;
  Export copies;
  Record record;
  copy_records(loaded, copies, [&](std::size_t game) {
    loaded[game].frame.read(reading, record);
    remark_on(record, record.read_failure(), copies);
    if (record.encoding_in_doubt) remark_on(record, record.findings.find(Code::Encoding), copies);
    return repair_record(record, loaded.options(), {}).text;
  });
  return copies;
}

Export scored_records(LoadedGames& loaded, const std::map<std::size_t, Json>& rulings) {
  Export copies;
  Record record;
  copy_records(loaded, copies, [&](std::size_t game) {
    const Scoring& scoring = loaded.count(game, record)->scoring;
    remark_on(record, record.read_failure(), copies);
    const auto ruling = rulings.find(game);
    if (ruling == rulings.end()) return apply_to_file_bytes(record, annotate(record, scoring, {}));
    try {
      EditedGame edited(loaded, game, GameEdits(ruling->second.value("edits", Json::object())));
      if (is_count_of(edited, ruling->second)) return edited.file_bytes(true);
      copies.remarks.push_back(label(GameName(record)) +
                               ": left as it is, since its ruling is not what the board here counts");
    } catch (const Refusal& refusal) {
      copies.remarks.emplace_back(refusal.what());
    }
    return apply_to_file_bytes(record, {});
  });
  return copies;
}

Export games_csv(LoadedGames& loaded, std::string_view kind) {
  Sink csv(Format::Csv);
  kind == "score"   ? append_verdict_header(csv)
  : kind == "check" ? append_faults_header(csv)
                    : csv.add_header(sheet_row(blank_record(), {}));
  Record record;
  for (const std::size_t game : loaded.in_order()) {
    loaded[game].frame.read(loaded.options(), record);
    if (kind == "score") {
      append_verdict(*loaded.count(game, record), csv);
    } else if (kind == "info") {
      csv.add_row(sheet_row(record, {}));
    } else {
      append_faults(record, record.findings.diagnostics(), {}, csv);
    }
  }
  return one_file(kind == "score"   ? "counts.csv"
                  : kind == "check" ? "faults.csv"
                                    : "games.csv",
                  std::move(csv.text));
}

Export event_report(const DeskTournament& event, std::string_view kind) {
  const Tournament& tournament = event.tournament();
  if (kind == "decisions") {
    Remarks remarks;
    for (const std::string& cause : event.rulings().idle())
      remarks.push_back("A ruling is left out: " + cause);
    return one_file(std::string(kEventDecisions), event.rulings().csv(), remarks);
  }
  if (kind == "page") return one_file("results.html", tournament_page(tournament));
  if (kind == "boards" || kind == "standings") {
    Sink csv(Format::Csv);
    kind == "boards" ? append_games(tournament.event, csv)
                     : (tournament.teams ? append_teams : append_standings)(tournament, csv);
    return one_file(std::string(kind) + ".csv", std::move(csv.text));
  }
  if (kind == "pairings")
    return one_file("filled", event.pairing_file().value().with_results(tournament.event),
                    describe_unwritten(tournament.event));
  RatingFile file = (kind == "egf" ? egf_table : aga_report)(tournament, event.federation());
  return one_file(kind == "egf" ? "egf.h9" : "aga.txt", std::move(file.text), std::move(file.gaps));
}

}  // namespace sgfkit::web
