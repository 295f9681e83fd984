#include "tools/web/desk/desk_tournament.h"

#include "sgf/render/table.h"
#include "sgf/tournament/files/tables.h"

namespace sgfkit::web {
namespace {

constexpr auto kColumns = std::to_array<const char*>(
    {"round", "black", "white", "file", "result", "handicap", "played", "note", "checksum"});

Row ruling_row(const Json& ruling) {
  Row row;
  for (const char* column : kColumns) {
    std::string text = ruling.value(column, "");
    std::ranges::replace(text, '\n', ' ');
    row.push_back({{column}, text});
  }
  return row;
}

}  // namespace

std::string decisions_csv(const std::vector<Json>& rulings) {
  std::vector<Row> rows(rulings.size());
  std::ranges::transform(rulings, rows.begin(), ruling_row);
  return render_table(ruling_row(Json::object()), std::move(rows), Format::Csv);
}

Json read_rulings(const TextFile& file, Remarks& remarks) {
  Json rulings = Json::array();
  for (const CsvRecord& row : read_decision_rows(file, remarks)) {
    read_decision(row, remarks);
    Json& ruling = rulings.emplace_back(Json::object());
    for (const char* column : kColumns) {
      if (!row[column].empty()) ruling[column] = unguarded(row[column]);
    }
  }
  return rulings;
}

}  // namespace sgfkit::web
