#include "tools/web/desk/views.h"

#include "sgf/analysis/editing/suggestions.h"

#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/render/edits/suggestions.h"
#include "sgf/render/messages.h"
#include "sgf/render/score_sheet.h"
#include "sgf/render/svg.h"
#include "sgf/render/verdict.h"
#include "sgf/text/display.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/ruling.h"

namespace sgfkit::web {
namespace {

constexpr std::size_t kMostFaults = 200;
constexpr int kMostMovesToCorrect = 2000;

template <typename Points>
Json points_json(const Points& points) {
  Json list = Json::array();
  for (const go::Point point : points) list.push_back(to_sgf(point));
  return list;
}

Json faults_json(const Record& record) {
  std::vector<Diagnostic> gravest = record.findings.diagnostics();
  std::ranges::stable_sort(gravest, std::greater(), &Diagnostic::severity);
  gravest.resize(std::min(gravest.size(), kMostFaults));
  Json faults = Json::array();
  for (const Diagnostic& each : gravest) {
    Json fault{{"severity", name(each.severity)}, {"message", printable(each.message)}, {"line", each.line}};
    if (record.playable && each.move > 0) {
      fault["move"] = each.move;
      fault["point"] = to_sgf(each.point.value_or(go::kPass));
      fault["stones"] = stones_json(board_before(record, each.offset));
      fault["isInVariation"] = record.tree.node_at(each.offset) >= record.tree.main_line;
    }
    faults.push_back(std::move(fault));
  }
  return faults;
}

Json corrections_json(const Record& record) {
  const auto is_illegal = [&](const Diagnostic& each) { return is_illegal_move(record, each); };
  if (!record.playable || record.moves > kMostMovesToCorrect ||
      std::ranges::none_of(record.findings.diagnostics(), is_illegal))
    return nullptr;
  const std::vector<Suggestion> all =
      ends_with_its_fault(record) ? std::vector<Suggestion>() : suggest_corrections(record);
  Json list = Json::array();
  for (const Suggestion& each : likeliest_few(all)) {
    std::vector<MoveRequest> moves;
    moves.reserve(each.changes.size());
    for (const MoveChange& change : each.changes)
      moves.push_back(
          {change.kind, change.number,
           change.kind == MoveChange::Kind::Remove ? "" : go::name(change.point, record.info.size)});
    list.push_back({{"text", describe_mistake(record, each)},
                    {"probability", each.probability},
                    {"moves", moves_json(moves)}});
  }
  const int first = std::ranges::find_if(record.findings.diagnostics(), is_illegal)->move;
  const std::vector<MoveRequest> pass{{MoveChange::Kind::Replace, first, "pass"}};
  if (!ends_with_its_fault(record))
    list.push_back(
        {{"text", "or take move " + std::to_string(first) + " as a pass"}, {"moves", moves_json(pass)}});
  return {{"introduction", introduce_suggestions(record, all)}, {"suggestions", list}};
}

Json count_json(const EditedGame& game) {
  constexpr auto kMarks = std::to_array<std::string_view>({"dead", "prisoner", "B", "W"});
  const Scoring& scoring = game.verdict().scoring;
  if (!scoring.has_count()) return nullptr;
  const ScoreSheet sheet(game.record().game.board(), scoring.ending);
  const Diagram diagram = sheet.diagram();
  Json count{{"result", scoring.ending.score.result()},
             {"isFinished", scoring.status == Scoring::Status::Counted},
             {"isSure", scoring.ending.sure},
             {"doubt", printable(describe_reason(scoring))},
             {"stones", stones_json(diagram.board)},
             {"marks", Json::object()},
             {"numbers", Json::object()},
             {"unsettled", points_json(diagram.unsettled)},
             {"key", explain_marks(diagram)},
             {"lines", Json::array()},
             {"notes", Json::array()}};
  for (const auto& [point, mark] : diagram.marks) count["marks"][to_sgf(point)] = name_in(kMarks, mark);
  for (const auto& [point, number] : diagram.numbers) count["numbers"][to_sgf(point)] = number;
  for (const SheetLine& line : sheet.lines())
    count["lines"].push_back({{"label", line.label},
                              {"black", line.points.black.to_string()},
                              {"white", line.points.white.to_string()}});
  if (!scoring.ending.score.dead.empty())
    count["notes"].push_back({{"heading", scoring.dead_from == DeadSource::Marks && !scoring.is_overruled
                                              ? "Dead stones, as the record marks them"
                                              : "Dead stones"},
                              {"text", point_names(scoring.ending.score.dead, diagram.board.size())}});
  for (const ScoreSheet::Note& note : sheet.notes())
    count["notes"].push_back({{"heading", note.heading}, {"text", note.text}});
  return count;
}

Json facts_json(const Record& record) {
  return {{"name", label(GameName(record))},
          {"black", record.player(go::Color::Black)},
          {"white", record.player(go::Color::White)},
          {"event", record.header.text(Field::Event)},
          {"round", record.header.text(Field::Round)},
          {"date", Datum(record.info.date).text},
          {"recorded", Datum(record.info.result).text},
          {"isPlayable", record.playable}};
}

}  // namespace

Json stones_json(const go::Board& board) {
  Json stones = Json::object();
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      if (board.at({x, y}) != go::Color::None) stones[to_sgf(go::Point(x, y))] = to_sgf(board.at({x, y}));
    }
  }
  return stones;
}

Json row_json(const LoadedGames& loaded, std::size_t game, const Record& record) {
  const std::vector<Diagnostic>& faults = record.findings.diagnostics();
  const auto gravest = std::ranges::max_element(faults, {}, &Diagnostic::severity);
  const bool has_fault = gravest != faults.end() && gravest->severity > Severity::Note;
  Json row = facts_json(record);
  row.update({{"id", game},
              {"key", loaded[game].key},
              {"checksum", checksum_of(record)},
              {"verdict", name_in(kVerdictNames, has_fault ? gravest->severity : Severity::Note)},
              {"fault", has_fault ? printable(gravest->message) : ""}});
  const std::shared_ptr<const ScoreVerdict>& count = loaded[game].count;
  if (!count) return row;
  const Scoring& scoring = count->scoring;
  const EventGame ruled = rule_on(record, {}, {}, count);
  Json reviews = Json::array();
  for (const Review& review : ruled.reviews) {
    if (review.kind != Review::Kind::MissingPlayers)  // only an event needs the names
      reviews.push_back(printable(describe_review(review, ruled)));
  }
  row["count"] = {{"result", scoring.has_count() ? scoring.ending.score.result() : ""},
                  {"summary", summarise(*count)},
                  {"isSure", scoring.ending.sure},
                  {"isDisputed", count->is_disputed()},
                  {"reviews", reviews}};
  return row;
}

Json grid_json(go::Size size) {
  Json columns = Json::array();
  for (int x = 0; x < size.width; ++x) {
    const std::string corner = go::name({x, size.height - 1}, size);
    columns.push_back(corner.substr(0, corner.size() - 1));
  }
  return {{"columns", columns}, {"height", size.height}, {"stars", points_json(go::star_points(size))}};
}

Json view_json(const EditedGame& game) {
  const Record& record = game.record();
  Json view = facts_json(record);
  view.update({{"edits", game.edits().json()},
               {"changes", game.describe()},
               {"blackRank", record.rank_text(go::Color::Black)},
               {"whiteRank", record.rank_text(go::Color::White)},
               {"komi", Datum(record.info.komi).text},
               {"rules", go::to_string(record.info.rules)},
               {"areRulesGuessed", record.info.rules_source == RulesSource::Inferred},
               {"handicap", record.info.handicap},
               {"grid", grid_json(record.playable ? record.info.size : go::Size())},
               {"steps", record.playable ? steps_json(record) : Json::array()},
               {"variations", record.playable ? variations_json(record) : Json::array()},
               {"faults", faults_json(record)},
               {"faultCount", record.findings.diagnostics().size()},
               {"corrections", corrections_json(record)},
               {"summary", summarise(game.verdict())},
               {"canEstimate", game.verdict().scoring.status == Scoring::Status::Skipped},
               {"count", count_json(game)}});
  return view;
}

}  // namespace sgfkit::web
