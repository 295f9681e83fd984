#include "sgf/analysis/audit/annotate.h"

#include <algorithm>
#include <set>

#include "sgf/document/coordinates.h"
#include "sgf/record/numbers.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgfkit/sgf/document.h"

namespace sgfkit::sgf {
namespace {

using Marks = std::vector<std::pair<std::string, std::vector<std::string>>>;

bool is_mark(std::string_view name) { return name == "TB" || name == "TW" || name == "XF"; }

Marks marks_of(const Record& record, const Scoring& scoring) {
  const go::Ending& ending = scoring.ending;
  Marks marks{{"TB", {}}, {"TW", {}}, {"XF", {}}};
  for (const go::Color player : go::kPlayers) {
    const std::vector<go::Point>& territory = ending.score.tally[player].territory;
    std::set<go::Point> points(territory.begin(), territory.end());
    for (const go::Point stone : ending.dead) {
      if (record.game.board().at(stone) != player) points.insert(stone);
    }
    for (const go::Point point : points)
      marks[player == go::Color::Black ? 0 : 1].second.push_back(to_sgf(point));
  }
  for (const go::AddedMove& added : ending.added) marks.back().second.push_back(finishing_value(added.move));
  // Without XF, the marks would pass for the players' own, and a guess would come back as sure.
  const bool is_guess = scoring.dead_from == DeadSource::Auto && !ending.sure && !scoring.is_overruled;
  if ((scoring.lacks_moves || is_guess) && ending.added.empty()) marks.back().second.emplace_back();
  return marks;
}

// Returns what XO must keep of the old marks.
std::vector<std::string> remove_marks(Node& node) {
  std::vector<std::string> originals;
  for (const std::string& name : node.names()) {
    if (!is_mark(name)) continue;
    originals.push_back("marks:" + name);
    for (const std::string& value : node.raw_values(name)) originals.back() += '[' + value + ']';
    node.unset(name);
  }
  return originals;
}

}  // namespace

std::vector<Edit> annotate(const Record& record, const Scoring& scoring, AnnotateOptions options) {
  const std::string_view recorded = record.header.text(Field::Result);
  const bool has_result = !recorded.empty() && recorded != "?";
  if (!scoring.has_count() || (!scoring.ending.sure && !options.unsure)) return {};
  if (has_result && scoring.agrees != true && !options.replace) return {};

  Document document = Document::parse(std::string(record.tree.text)).value();
  const std::vector<Node*> line = document.main_line();
  const auto replace = [&](Field field, const std::string& value) {
    const syntax::Value* const old = record.header.value(field);
    Node& node = *line[old != nullptr ? record.tree.node_at(old->name) : info_node(record.tree)];
    const std::string name(property_name(field));
    document.root().add("XO", name + ':' + node.text(name).value_or(""));
    node.set(name, value);
  };
  Node& last = *line.back();

  const std::string result = scoring.ending.score.result();
  const bool sets_result = !has_result || (options.replace && Result::parse(result) != record.info.result);
  const Marks marks = marks_of(record, scoring);
  const auto stands = [&](const auto& mark) { return last.raw_values(mark.first) == mark.second; };
  const bool sets_marks =
      scoring.dead_from != DeadSource::Marks && (std::ranges::none_of(last.names(), is_mark) ||
                                                 (options.replace && !std::ranges::all_of(marks, stands)));

  // Even an empty entry says that the result is counted.
  if (sets_result) replace(Field::Result, result);
  // A result from other terms would contradict the record.
  // So would a komi whose form says that the margin is in stones, or whose meaning goes by the old rules.
  const bool komi_must_change = record.komi_is_replaced || has_margin_in_stones(record) ||
                                (record.rules_are_replaced && spell_out(Field::Komi, record));
  if (sets_result && komi_must_change) replace(Field::Komi, komi_text(record.info.komi.value(), record));
  if (sets_result && record.rules_are_replaced) replace(Field::Rules, rules_value(record.info.rules));
  for (const std::string& original : sets_marks ? remove_marks(last) : std::vector<std::string>())
    document.root().add("XO", original);
  for (const auto& [name, values] : sets_marks ? marks : Marks()) last.set_all(name, values);

  std::vector<Edit> edits;
  for (Document::Change& change : document.changes())
    edits.push_back({{static_cast<syntax::Offset>(change.begin), static_cast<syntax::Offset>(change.end)},
                     std::move(change.text)});
  return edits;
}

}  // namespace sgfkit::sgf
