#include "sgf/analysis/common/written_count.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "libgo/life/final_position.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/text/name_list.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Method = go::Ending::Method;

constexpr syntax::Key kCountKey = syntax::key("XF");
constexpr std::string_view kRuled = "ruled";
constexpr std::string_view kUnfinished = "unfinished";
constexpr auto kMethodNames = std::to_array<std::string_view>({"as-it-stands", "finished", "estimate"});

bool is_part_of_count(syntax::Key key) {
  return key == syntax::key("TB") || key == syntax::key("TW") || key == kCountKey;
}

std::size_t node_of_count(const Record& record) {
  return last_node_with(record, is_part_of_count).value_or(record.tree.main_line - 1);
}

// What a count is that names no method.
Method usual_method(const Record& record, const go::KnownCount& count) {
  return count.added.empty() && go::ends_with_pass(record.game) ? Method::AsItStands : Method::Finished;
}

std::string text_of(const Record& record, const go::Ending& ending, bool is_ruled) {
  const go::KnownCount count = go::facts_of(record.game.board(), ending);
  std::string text;
  for (const go::Color player : go::kPlayers) {
    const std::vector<go::Point>& territory = ending.score.tally[player].territory;
    std::set<go::Point> points(territory.begin(), territory.end());
    for (const go::Point stone : count.dead) {
      if (record.game.board().at(stone) != player) points.insert(stone);
    }
    if (!points.empty()) text.append("T").append(to_sgf(player));
    for (const go::Point point : points) text += '[' + to_sgf(point) + ']';
  }
  std::string entries;
  for (const go::Move move : count.added) entries += '[' + added_move_text(move) + ']';
  if (count.method != usual_method(record, count))
    entries += fmt::format("[{}]", kMethodNames[static_cast<std::size_t>(count.method)]);
  if (is_ruled && !ending.finished && count.method != Method::Estimated)
    entries += fmt::format("[{}]", kUnfinished);
  if (is_ruled) entries += fmt::format("[{}]", kRuled);
  // Without XF, the marks would pass for the players' own, and a guess would come back as sure.
  return text + syntax::key_name(kCountKey) + (entries.empty() ? "[]" : entries);
}

}  // namespace

std::optional<WrittenCount> read_written_count(const Record& record) {
  const std::size_t node = node_of_count(record);
  if (std::ranges::count(record.tree.values_of(node), kCountKey, &syntax::Value::key) == 0)
    return std::nullopt;
  WrittenCount written;
  std::optional<Method> method;
  for (const syntax::Value& value : record.tree.values_of(node)) {
    const std::string_view entry = text::trim(record.tree.raw(value.span));
    if (value.key != kCountKey || entry.empty()) continue;
    if (const std::optional<go::Move> move = parse_added_move(entry, record.info.size)) {
      written.count.added.push_back(*move);
    } else if (entry == kRuled || entry == kUnfinished) {
      (entry == kRuled ? written.is_ruled : written.is_unfinished) = true;
    } else if (const std::optional<Method> named = find_named<Method>(kMethodNames, entry)) {
      method = named;
    } else {
      written.unread = entry;
    }
  }
  written.count.method = method.value_or(usual_method(record, written.count));
  const go::PerColor<std::vector<go::Point>> marks = territory_marks(record, node);
  written.count.dead = stones_under(marks, record.game.board());
  if (written.count.method == Method::Estimated) written.count.territory = marks;
  return written;
}

std::vector<Edit> remove_count(const Record& record) {
  const syntax::Tree& tree = record.tree;
  std::vector<Edit> edits;
  for (const std::span<const syntax::Value> property : tree.properties_of(node_of_count(record))) {
    if (!is_part_of_count(property.front().key)) continue;
    std::string text = syntax::key_name(property.front().key);
    for (const syntax::Value& value : property) text.append("[").append(tree.raw(value.span)).append("]");
    edits.push_back({extent(property), "", Original{Original::Kind::Marks, std::move(text)}});
  }
  return edits;
}

std::vector<Edit> write_count(const Record& record, const go::Ending& ending, bool is_ruled) {
  std::vector<Edit> edits = remove_count(record);
  std::string old;
  for (const Edit& edit : edits) old += edit.original.value_or(Original()).text;
  std::string text = text_of(record, ending, is_ruled);
  if (old == text) return {};
  const syntax::Offset end = record.tree.end_of(node_of_count(record));
  edits.push_back({{end, end}, std::move(text)});
  return edits;
}

std::optional<go::PerColor<int>> parse_prisoners(std::string_view text) {
  const std::vector<std::string_view> parts = text::split(text, text::contains(text, ":") ? ':' : ',');
  const go::PerColor<int> taken{text::to_number(text::trim(parts.front())).value_or(-1),
                                text::to_number(text::trim(parts.back())).value_or(-1)};
  const bool fits =
      std::min(taken.black, taken.white) >= 0 && std::max(taken.black, taken.white) <= kMostPrisoners;
  return parts.size() == 2 && fits ? std::optional(taken) : std::nullopt;
}

std::string prisoners_text(go::PerColor<int> prisoners) {
  return fmt::format("{}:{}", prisoners.black, prisoners.white);
}

std::string_view written_prisoners(const Record& record) {
  const syntax::Value* const value = record.header.find(syntax::key(kPrisonersName));
  return value == nullptr ? "" : text::trim(record.tree.raw(value->span));
}

std::string added_move_text(go::Move move) {
  return fmt::format("{}:{}", to_sgf(move.color), to_sgf(move.point));
}

std::optional<go::Move> parse_added_move(std::string_view text, go::Size size) {
  const std::string color = text::lower(text.substr(0, 2));
  if (color != "b:" && color != "w:") return std::nullopt;
  const std::optional<go::Point> point = parse_any_point(text.substr(2), size);
  if (!point || !size.contains(*point)) return std::nullopt;
  return go::Move{color == "b:" ? go::Color::Black : go::Color::White, *point};
}

}  // namespace sgfkit::sgf
