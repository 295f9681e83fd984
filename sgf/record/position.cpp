#include "sgf/record/position.h"

#include "sgf/record/nodes.h"
#include "sgf/text/strings.h"
#include "sgfkit/go/score.h"

namespace sgfkit::sgf {

namespace {

void add_stones(const go::Board& board, Rectangle area, go::Color color, std::vector<go::Point>& stones) {
  for (int y = area.first.y; y <= area.last.y; ++y) {
    for (int x = area.first.x; x <= area.last.x && std::ssize(stones) < board.size().area(); ++x) {
      if (board.at({x, y}) == color) stones.emplace_back(x, y);
    }
  }
}

struct TerritoryMarks {
  std::vector<go::Point> dead;
  std::int64_t points = 0;
};

std::optional<TerritoryMarks> read_marks(const Record& record) {
  const syntax::Tree& tree = record.tree;
  const go::Board& board = record.game.board();
  for (std::size_t node = tree.main_line; node-- > 0;) {
    std::optional<TerritoryMarks> marks;
    bool plays = false;
    for (const syntax::Value& value : tree.values_of(node)) {
      const std::string_view raw = text::trim(tree.raw(value.span));
      plays |= is_setup(value.key) ||
               (mover(value.key) != go::Color::None && read_move(raw, board.size()) != go::kPass);
      if (value.key != syntax::key("TB") && value.key != syntax::key("TW")) continue;
      const std::optional<Rectangle> area = parse_rectangle(raw);
      if (!area || !board.size().contains(area->last)) continue;
      if (!marks) marks = TerritoryMarks();
      marks->points += area->area();
      add_stones(board, *area, go::opponent(mover(value.key & 0xFFU)), marks->dead);
    }
    if (marks || plays) return marks;
  }
  return std::nullopt;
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

bool has_stray_marks(const Record& record) {
  const std::optional<TerritoryMarks> marks = read_marks(record);
  if (!marks || !marks->dead.empty()) return false;
  const go::Score score = go::count(record.game, {}, record.terms());
  return 2 * marks->points <
         std::ssize(score.tally.black.territory) + std::ssize(score.tally.white.territory);
}

std::optional<std::vector<go::Point>> marked_dead(const Record& record) {
  std::optional<TerritoryMarks> marks = read_marks(record);
  return marks ? std::optional(std::move(marks->dead)) : std::nullopt;
}

bool is_illegal_move(const Record& record, const Diagnostic& diagnostic) {
  const syntax::Tree& tree = record.tree;
  const bool is_on_main_line =
      tree.main_line == tree.nodes.size() || diagnostic.offset < tree.nodes[tree.main_line].offset;
  return record.playable && diagnostic.severity == Severity::Error && diagnostic.code <= Code::OffBoard &&
         is_on_main_line;
}

}  // namespace sgfkit::sgf
