#include "tools/web/desk/rulings.h"

#include "sgf/render/table.h"
#include "sgf/tournament/files/event_file.h"
#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/rulings.h"

namespace sgfkit::web {
namespace {

constexpr auto kColumns = std::to_array<const char*>(
    {"round", "black", "white", "file", "result", "handicap", "played", "note", "checksum", "new"});

Row ruling_row(const Json& ruling) {
  Row row;
  for (const char* column : kColumns) {
    std::string text = ruling.value(column, "");
    std::ranges::replace(text, '\n', ' ');
    row.push_back({{column}, text});
  }
  return row;
}

bool has_terms(const Json& settings, const Json& terms) {
  return std::ranges::all_of(terms.get<std::map<std::string, std::string>>(),
                             [&](const auto& term) { return settings.value(term.first, "") == term.second; });
}

// Without the place, which is in a file that the user has not seen.
std::string without_origin(std::string_view message) {
  return std::string(message.starts_with(kEventDecisions) ? message.substr(message.find(": ") + 2) : message);
}

std::vector<Decision> as_decisions(const std::string& csv) {
  Remarks ignored;
  return read_decisions({std::string(kEventDecisions), csv}, ignored);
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

DeskRulings::DeskRulings(const LoadedGames& loaded, const Json& request) {
  std::unordered_map<std::string_view, std::size_t> games;
  for (std::size_t game = 0; game < loaded.size(); ++game) games[loaded[game].key] = game;
  const Json& rulings = request.at("rulings");
  Record record;
  for (std::size_t place = 0; place < rulings.size(); ++place) {
    Json ruling = rulings[place];
    try {
      if (const std::string key = ruling.value("key", ""); !key.empty()) {
        if (!games.contains(key)) throw InputError("its record has been changed or removed since");
        const std::size_t game = games.at(key);
        loaded[game].frame.read(loaded.options(), record);
        ruling.update({{"file", loaded[game].name.path()}, {"checksum", checksum_of(record)}});
        if (ruling.contains("terms") && !has_terms(request.at("settings"), ruling["terms"]) &&
            !EditedGame(loaded, game, GameEdits(ruling.at("edits"))).gives(ruling.value("result", "")))
          throw InputError("the count is another with the komi and rules that are now set for all records");
      }
      if (as_decisions(decisions_csv({ruling})).empty()) throw InputError("it is empty");
      applied_[place] = std::move(ruling);
    } catch (const InputError& error) {
      causes_[place] = without_origin(error.what());
    }
  }
  read_back();
}

std::string DeskRulings::csv() const {
  std::vector<Json> rulings;
  rulings.reserve(applied_.size());
  for (const auto& [place, ruling] : applied_) rulings.push_back(ruling);
  return decisions_csv(rulings);
}

// Through the text of the file, so that the command line makes the same of it.
void DeskRulings::read_back() {
  decisions_ = as_decisions(csv());
  places_.clear();
  for (std::size_t row = 0; const auto& [place, ruling] : applied_)
    places_[decisions_.at(row++).origin] = place;
}

void DeskRulings::set_aside(std::span<const TournamentError> rejected) {
  for (const TournamentError& error : rejected) {
    causes_[place_of(error.origin)] = without_origin(describe_error(error));
    applied_.erase(place_of(error.origin));
  }
  read_back();
}

std::vector<std::string> DeskRulings::idle() const {
  std::vector<std::string> all;
  all.reserve(causes_.size());
  for (const auto& [place, cause] : causes_) all.push_back(cause);
  return all;
}

}  // namespace sgfkit::web
