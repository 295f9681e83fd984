#include "sgf/record/position.h"

#include "sgf/record/nodes.h"
#include "sgf/text/strings.h"
#include "sgfkit/go/score.h"

namespace sgfkit::sgf {

namespace {

bool is_territory_mark(syntax::Key key) { return key == syntax::key("TB") || key == syntax::key("TW"); }

std::optional<go::PerColor<std::vector<go::Point>>> last_marks(const Record& record) {
  const std::optional<std::size_t> node = last_node_with(record, is_territory_mark);
  if (!node) return std::nullopt;
  go::PerColor<std::vector<go::Point>> marks = territory_marks(record, *node);
  return marks.black.empty() && marks.white.empty() ? std::nullopt : std::optional(std::move(marks));
}

}  // namespace

go::Game game_after(const Record& record, int moves) {
  go::Game game = record.game;
  for (std::size_t step = 0; step < game.steps(); ++step) {
    if (game.move(step).color != go::Color::None && moves-- == 0) game.rewind(step);
  }
  return game;
}

go::Board board_before(const Record& record, std::size_t offset) {
  const syntax::Tree& tree = record.tree;

  std::vector<std::uint32_t> path;
  for (std::uint32_t node = tree.node_at(offset); node != syntax::kNoParent; node = tree.nodes[node].parent) {
    path.push_back(node);
  }
  std::ranges::reverse(path);

  // The first step may hold handicap stones that no node places.
  go::Game game = record.game;
  game.rewind(record.findings.find(Code::Handicap) != nullptr && game.steps() > 0 &&
                      game.move(0).color == go::Color::None
                  ? 1
                  : 0);
  Findings reported_before;
  for (const std::uint32_t node : path) {
    if (std::ranges::any_of(tree.values_of(node), is_setup, &syntax::Value::key)) {
      game.setup(read_setup(tree, node, record.info.size, Severity::Note, reported_before));
    }
    for (const syntax::Value& value : tree.values_of(node)) {
      if (mover(value.key) == go::Color::None || value.name >= offset) continue;
      game.force({mover(value.key), read_move(tree.raw(value.span), record.info.size).value_or(go::kPass)});
    }
  }
  return game.board();
}

std::optional<std::size_t> last_node_with(const Record& record, bool (*is_wanted)(syntax::Key)) {
  const syntax::Tree& tree = record.tree;
  for (std::size_t node = tree.main_line; node-- > 0;) {
    bool plays = false;
    for (const syntax::Value& value : tree.values_of(node)) {
      const std::string_view raw = text::trim(tree.raw(value.span));
      if (is_wanted(value.key) && (!raw.empty() || !is_territory_mark(value.key))) return node;
      plays |= is_setup(value.key) ||
               (mover(value.key) != go::Color::None && read_move(raw, record.info.size) != go::kPass);
    }
    if (plays) break;
  }
  return std::nullopt;
}

go::PerColor<std::vector<go::Point>> territory_marks(const Record& record, std::size_t node) {
  const go::Size size = record.info.size;
  go::PerColor<std::vector<go::Point>> marks;
  for (const syntax::Value& value : record.tree.values_of(node)) {
    const std::optional<Rectangle> area = is_territory_mark(value.key)
                                              ? parse_rectangle(text::trim(record.tree.raw(value.span)))
                                              : std::nullopt;
    if (!area || !size.contains(area->last)) continue;
    std::vector<go::Point>& points = marks[mover(value.key & 0xFFU)];
    for (int y = area->first.y; y <= area->last.y && std::ssize(points) < 2 * std::ptrdiff_t{size.area()};
         ++y) {
      for (int x = area->first.x; x <= area->last.x; ++x) points.emplace_back(x, y);
    }
  }
  return marks;
}

std::vector<go::Point> stones_under(const go::PerColor<std::vector<go::Point>>& marks,
                                    const go::Board& board) {
  std::vector<go::Point> stones;
  for (const go::Color player : go::kPlayers) {
    std::ranges::copy_if(marks[player], std::back_inserter(stones),
                         [&](go::Point point) { return board.at(point) == go::opponent(player); });
  }
  std::ranges::sort(stones);
  return stones;
}

bool has_stray_marks(const Record& record) {
  const auto marks = last_marks(record);
  if (!marks || !stones_under(*marks, record.game.board()).empty()) return false;
  const go::Score score = go::count(record.game, {}, record.terms());
  return 2 * (marks->black.size() + marks->white.size()) <
         score.tally.black.territory.size() + score.tally.white.territory.size();
}

std::optional<std::vector<go::Point>> marked_dead(const Record& record) {
  const auto marks = last_marks(record);
  return marks ? std::optional(stones_under(*marks, record.game.board())) : std::nullopt;
}

bool is_illegal_move(const Record& record, const Diagnostic& diagnostic) {
  const syntax::Tree& tree = record.tree;
  const bool is_on_main_line =
      tree.main_line == tree.nodes.size() || diagnostic.offset < tree.nodes[tree.main_line].offset;
  return record.playable && diagnostic.severity == Severity::Error && diagnostic.code <= Code::OffBoard &&
         is_on_main_line;
}

}  // namespace sgfkit::sgf
