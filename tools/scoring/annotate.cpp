#include "tools/scoring/annotate.h"

#include <algorithm>
#include <set>

#include "sgf/record/coordinates.h"
#include "sgf/record/rewrite.h"

namespace sgfkit::tools {
namespace {

bool is_mark(syntax::Key key) {
  return key == syntax::key("TB") || key == syntax::key("TW") || key == syntax::key("XF");
}

std::string marks(const sgf::Record& record, const go::Ending& ending) {
  std::string text;
  for (const go::Color player : go::kPlayers) {
    const std::vector<go::Point>& territory = ending.score.tally[player].territory;
    std::set<go::Point> points(territory.begin(), territory.end());
    for (const go::Point stone : ending.dead) {
      if (record.game.board().at(stone) != player) points.insert(stone);
    }
    text += sgf::point_list(player == go::Color::Black ? "TB" : "TW", points);
  }
  if (!ending.added.empty()) text += "XF";
  for (const go::AddedMove& added : ending.added) {
    text += '[' + std::string(sgf::to_sgf(added.move.color)) + ':' + sgf::to_sgf(added.move.point) + ']';
  }
  return text;
}

}  // namespace

std::vector<sgf::Edit> annotate(const sgf::Record& record, const Scoring& scoring, Permission permission) {
  const std::string_view recorded = record.header.text(sgf::Field::Result);
  const bool has_result = !recorded.empty() && recorded != "?";
  if (!scoring.has_count() || (!scoring.ending.sure && !permission.unsure)) return {};
  if (has_result && scoring.agrees != true && !permission.replace) return {};

  std::vector<sgf::Edit> edits;
  const std::string result = scoring.ending.score.result();
  if (!has_result || (permission.replace && sgf::Result::parse(result) != record.info.result)) {
    edits.push_back(sgf::set_field(record, sgf::Field::Result, result));
    if (edits.back().original.empty())
      edits.back().original = "RE:";  // says that the result is counted, and in points
  }
  const std::size_t last = record.tree.main_line - 1;
  const bool is_marked = std::ranges::any_of(record.tree.values_of(last), is_mark, &syntax::Value::key);
  const std::string new_marks = marks(record, scoring.ending);
  if (scoring.dead_from == "marks" ||
      (is_marked && (!permission.replace || record.tree.text.find(new_marks) != std::string_view::npos)))
    return edits;
  for (sgf::Edit& removal : sgf::remove_properties(record.tree, last, is_mark)) {
    removal.original = "marks:" + std::string(record.tree.raw(removal.span));
    edits.push_back(std::move(removal));
  }
  edits.push_back({{record.tree.end_of(last), record.tree.end_of(last)}, new_marks});
  return edits;
}

}  // namespace sgfkit::tools
