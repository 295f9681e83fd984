#include "tools/web/desk/rulings.h"

#include "sgf/input/tables.h"
#include "sgf/render/table.h"

namespace sgfkit::web {
namespace {

constexpr auto kColumns =
    std::to_array<const char*>({"round", "black", "white", "file", "result", "handicap", "played", "note"});

// From "c.sgf" to "a/b/c.sgf".
std::vector<std::string> ends_of(const GameName& name) {
  const std::string whole = name.file + (name.has_siblings ? '#' + std::to_string(name.number) : "");
  std::vector<std::string> ends;
  for (std::size_t start = whole.size(); start-- > 0;) {
    if (start == 0 || whole[start - 1] == '/') ends.push_back(whole.substr(start));
  }
  return ends;
}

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

std::map<std::string, std::string> short_names(const Shelf& shelf) {
  std::map<std::string, int> uses;
  for (std::size_t game = 0; game < shelf.size(); ++game) {
    for (const std::string& end : ends_of(shelf[game].name)) ++uses[end];
  }
  std::map<std::string, std::string> names;
  for (std::size_t game = 0; game < shelf.size(); ++game) {
    for (const std::string& end : ends_of(shelf[game].name)) {
      names[shelf[game].key] = end;
      if (uses[end] == 1) break;
    }
  }
  return names;
}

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
