#include "sgf/analysis/audit/annotate.h"

#include <algorithm>
#include <set>

#include "sgf/document/coordinates.h"
#include "sgf/record/numbers.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

bool is_mark(syntax::Key key) {
  return key == syntax::key("TB") || key == syntax::key("TW") || key == kAddedMovesKey;
}

bool has_result(const Record& record) {
  return !text::is_one_of(record.header.text(Field::Result), {"", "?"});
}

// TB, TW and XF, as they are written.
std::string marks_of(const Record& record, const Scoring& scoring) {
  const go::Ending& ending = scoring.ending;
  std::string marks;
  for (const go::Color player : go::kPlayers) {
    const std::vector<go::Point>& territory = ending.score.tally[player].territory;
    std::set<go::Point> points(territory.begin(), territory.end());
    for (const go::Point stone : ending.dead) {
      if (record.game.board().at(stone) != player) points.insert(stone);
    }
    if (!points.empty()) marks.append("T").append(to_sgf(player));
    for (const go::Point point : points) marks += '[' + to_sgf(point) + ']';
  }
  std::string moves;
  for (const go::AddedMove& added : ending.added) moves += '[' + finishing_value(added.move) + ']';
  // Without XF, the marks would pass for the players' own, and a guess would come back as sure.
  if (scoring.dead_from == DeadSource::Auto && moves.empty()) moves = "[]";
  return moves.empty() ? marks : marks + syntax::key_name(kAddedMovesKey) + moves;
}

void write_marks(const syntax::Tree& tree, const std::string& marks, bool replaces,
                 std::vector<Edit>& edits) {
  const std::size_t last = tree.main_line - 1;
  std::vector<Edit> removals;
  std::string old;
  for (const std::span<const syntax::Value> property : tree.properties_of(last)) {
    if (!is_mark(property.front().key)) continue;
    std::string text = syntax::key_name(property.front().key);
    for (const syntax::Value& value : property) text.append("[").append(tree.raw(value.span)).append("]");
    old += text;
    removals.push_back({extent(property), "", Original{Original::Kind::Marks, text}});
  }
  if (old == marks || (!old.empty() && !replaces)) return;
  edits.insert(edits.end(), removals.begin(), removals.end());
  edits.push_back({{tree.end_of(last), tree.end_of(last)}, marks});
}

}  // namespace

WriteObstacle find_obstacle(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  if (!scoring.has_count()) return WriteObstacle::NoCount;
  if (!scoring.ending.sure && !options.unsure) return WriteObstacle::Unsure;
  return has_result(record) && scoring.agrees != true && !options.replace ? WriteObstacle::OtherResult
                                                                          : WriteObstacle::None;
}

std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  if (find_obstacle(record, scoring, options) != WriteObstacle::None) return {};
  std::vector<Edit> edits;
  const auto set = [&](Field field, const std::string& text) {
    std::ranges::move(set_field(record, field, text), std::back_inserter(edits));
  };
  const std::string result = scoring.ending.score.result();
  if (!has_result(record) || (options.replace && Result::parse(result) != record.info.result)) {
    // Even an empty entry says that the result is counted.
    if (record.header.text(Field::Result).empty())
      edits.push_back(keep_original(record, {Original::Kind::Value, "", "RE"}));
    set(Field::Result, result);
    // A result from other terms would contradict the record. So would a komi whose form says that the margin
    // is in stones, or whose meaning goes by the old rules.
    if (record.komi_is_replaced || has_margin_in_stones(record) ||
        (record.rules_are_replaced && spell_out(Field::Komi, record)))
      set(Field::Komi, komi_text(record.info.komi.value(), record));
    if (record.rules_are_replaced) set(Field::Rules, rules_value(record.info.rules));
  }
  if (scoring.dead_from != DeadSource::Marks || scoring.is_overruled)
    write_marks(record.tree, marks_of(record, scoring), options.replace, edits);
  return edits;
}

}  // namespace sgfkit::sgf
