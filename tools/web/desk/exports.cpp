#include "tools/web/desk/exports.h"

#include "sgf/analysis/audit/annotate.h"
#include "sgf/record/file_names.h"
#include "sgf/record/mend.h"
#include "sgf/record/rewrite.h"
#include "sgf/render/events/cross_table.h"
#include "sgf/render/events/rulings.h"
#include "sgf/render/events/team_table.h"
#include "sgf/render/events/tournament_page.h"
#include "sgf/render/faults.h"
#include "sgf/render/games.h"
#include "sgf/render/row_checksum.h"
#include "sgf/render/verdict.h"

namespace sgfkit::web {
namespace {

template <typename Revise>
void copy_records(const Shelf& shelf, Export& copies, Revise revise) {
  FreeNames names;
  for (const auto& [place, file] : shelf.files()) {
    std::string bytes;
    for (const std::size_t game : file.games) bytes += revise(game);
    if (!bytes.empty()) copies.files.push_back({names.claim(safe_stem(file.source.name)), std::move(bytes)});
  }
}

void remark_on(const Record& record, const Diagnostic* fault, Export& copies) {
  if (fault != nullptr) copies.remarks.emplace_back(text::trim(format_diagnostic(record.file(), *fault, {})));
}

// A row that names the players may have their colours the other way round.
bool is_count_of(const WorkedGame& game, const Json& ruling) {
  return (ruling.contains("workings") || ruling.value("white", "").empty()) &&
         game.gives(ruling.value("result", ""));
}

Export one_file(std::string name, std::string bytes, Remarks remarks = {}) {
  Export made{.remarks = std::move(remarks)};
  made.files.push_back({std::move(name), std::move(bytes)});
  return made;
}

}  // namespace

Export repaired_records(const Shelf& shelf) {
  ReadOptions reading = shelf.options();
  reading.repairs = true;
  Export copies;
  Record record;
  copy_records(shelf, copies, [&](std::size_t game) {
    shelf[game].frame.read(reading, record);
    remark_on(record, record.loss(), copies);
    if (record.encoding_in_doubt) remark_on(record, record.findings.find(Code::Encoding), copies);
    return mend(record, shelf.options(), {}).text;
  });
  return copies;
}

Export scored_records(Shelf& shelf, const std::map<std::size_t, Json>& rulings) {
  Export copies;
  Record record;
  copy_records(shelf, copies, [&](std::size_t game) {
    const Scoring& scoring = shelf.count(game, record)->scoring;
    remark_on(record, record.loss(), copies);
    const auto ruling = rulings.find(game);
    if (ruling == rulings.end()) return apply_to_file_bytes(record, annotate(record, scoring, {}));
    try {
      WorkedGame worked(shelf, game, Workings(ruling->second.value("workings", Json::object())));
      if (is_count_of(worked, ruling->second)) return worked.file_bytes(true);
      copies.remarks.push_back(label(GameName(record)) +
                               ": left as it is, since its ruling is not what the board here counts");
    } catch (const Refusal& refusal) {
      copies.remarks.emplace_back(refusal.what());
    }
    return apply_to_file_bytes(record, {});
  });
  return copies;
}

Export games_csv(Shelf& shelf, std::string_view kind) {
  std::string text = kind == "score"   ? verdict_header(Format::Csv)
                     : kind == "check" ? faults_header(Format::Csv)
                                       : table_header(sheet_row(blank_record(), {}), Format::Csv);
  Record record;
  for (const std::size_t game : shelf.in_order()) {
    shelf[game].frame.read(shelf.options(), record);
    if (kind == "score") {
      append_verdict(*shelf.count(game, record), Format::Csv, text);
    } else if (kind == "info") {
      append_row(sheet_row(record, {}), Format::Csv, text);
    } else if (!record.findings.diagnostics().empty()) {
      append_faults(record, record.findings.diagnostics(), {.format = Format::Csv}, text);
    }
  }
  return one_file(kind == "score"   ? "counts.csv"
                  : kind == "check" ? "faults.csv"
                                    : "games.csv",
                  std::move(text));
}

Export event_file(const HeldEvent& held, std::string_view kind) {
  const Tournament& tournament = held.tournament();
  if (kind == "decisions") {
    Remarks remarks;
    for (const auto& [place, cause] : held.set_aside()) remarks.push_back("A ruling is left out: " + cause);
    return one_file(std::string(kDecisionsName), held.decisions(), remarks);
  }
  if (kind == "page") return one_file("results.html", tournament_page(tournament));
  if (kind == "boards") return one_file("boards.csv", games_table(tournament.event, Format::Csv));
  if (kind == "standings")
    return one_file("standings.csv",
                    (tournament.teams ? team_table : standings_table)(tournament, Format::Csv));
  if (kind == "pairings")
    return one_file("filled", held.pairing_file().value().with_results(tournament.event),
                    describe_unwritten(tournament.event));
  RatingFile file = (kind == "egf" ? egf_table : aga_report)(tournament, held.federation());
  return one_file(kind == "egf" ? "egf.h9" : "aga.txt", std::move(file.text), std::move(file.gaps));
}

}  // namespace sgfkit::web
