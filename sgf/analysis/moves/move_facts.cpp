#include "sgf/analysis/moves/move_facts.h"

#include <map>

#include "libgo/cell_board.h"
#include "sgf/analysis/common/variation_walker.h"
#include "sgf/record/nodes.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

class MoveReader {
 public:
  MoveReader(const Record& record, const std::function<void(const MoveFacts&)>& take)
      : record_(record), take_(take), board_(record.info.size) {
    for (const Diagnostic& each : record.findings.diagnostics()) {
      if (each.severity == Severity::Error && each.move > 0)
        errors_.try_emplace({record.tree.node_at(each.offset), each.move}, each.code);
    }
  }

  void read_main_line() {
    Clocks clocks(record_);
    const go::Game& game = record_.game;
    std::size_t step = 0;
    for (std::size_t node = 0; node < record_.tree.main_line; ++node) {
      for (int moves = moves_in(node); moves > 0; --moves) {
        for (; game.move(step).color == go::Color::None; ++step) apply(game, step);
        describe(game, step++, node, moves == 1);
        facts_.seconds = clocks.spent(facts_.move.color, facts_.clock);
        take_(facts_);
      }
    }
  }

  // No time is spent in a variation.
  void read_variations() {
    std::vector<int> numbers(record_.tree.nodes.size());  // of the last move up to each node
    facts_.seconds.reset();
    for (VariationWalker walker(record_); walker.next();) {
      const std::size_t node = walker.path().back().node;
      facts_.number = node > 0 ? numbers[record_.tree.nodes[node].parent] : 0;
      numbers[node] = facts_.number + moves_in(node);
      if (node < record_.tree.main_line) continue;
      const go::Game& game = walker.game();
      const std::size_t first = game.steps() - static_cast<std::size_t>(moves_in(node));
      show_before(game, first);
      const std::vector<int> branches = walker.branches(walker.path().size() - 1);
      facts_.branches = branches;
      for (std::size_t step = first; step < game.steps(); ++step) {
        describe(game, step, node, step + 1 == game.steps());
        take_(facts_);
      }
    }
  }

 private:
  int moves_in(std::size_t node) const {
    int count = 0;
    for (const syntax::Value& value : record_.tree.values_of(node))
      count += mover(value.key) != go::Color::None ? 1 : 0;
    return count;
  }

  void apply(const go::Game& game, std::size_t step) {
    for (const go::Change& change : game.changes(step)) board_.set(change.point, change.after);
  }

  void show_before(const go::Game& game, std::size_t step) {
    for (int y = 0; y < game.board().size().height; ++y) {
      for (int x = 0; x < game.board().size().width; ++x) board_.set({x, y}, game.board().at({x, y}));
    }
    for (std::size_t later = game.steps(); later-- > step;) {
      const std::span<const go::Change> changes = game.changes(later);
      for (std::size_t count = changes.size(); count > 0; --count)
        board_.set(changes[count - 1].point, changes[count - 1].before);
    }
  }

  // Of two moves in one node, the later has its comment and clock.
  void describe(const go::Game& game, std::size_t step, std::size_t its_node, bool is_last_there) {
    const std::optional<std::size_t> node = facts_.node =
        is_last_there ? std::optional(its_node) : std::nullopt;
    apply(game, step);
    const go::Move move = facts_.move = game.move(step);
    ++facts_.number;
    const auto error = errors_.find({its_node, facts_.number});
    facts_.error = error != errors_.end() ? std::optional(error->second) : std::nullopt;
    facts_.captured = 0;
    for (const go::Change& change : game.changes(step))
      facts_.captured += change.after == go::Color::None && change.before != move.color ? 1 : 0;
    facts_.liberties.reset();
    facts_.gives_atari = facts_.takes_ko = false;
    if (game.board().size().contains(move.point)) {
      const int cell = board_.grid().cell(move.point);
      facts_.liberties = board_[cell] == move.color ? board_.liberties(cell) : 0;
      facts_.takes_ko = board_.is_ko(cell, static_cast<std::size_t>(facts_.captured));
      for (const int other : board_.grid().around(cell))
        facts_.gives_atari |= board_[other] == opponent(move.color) && board_.liberties(other, 2) == 1;
    }
    facts_.clock = node ? read_clock(record_.tree, *node, move.color) : ClockReading();
    facts_.comment.clear();
    for (const syntax::Value& value :
         node ? record_.tree.values_of(*node) : std::span<const syntax::Value>()) {
      if (value.key == syntax::key("C"))
        facts_.comment.append(facts_.comment.empty() ? "" : "\n")
            .append(text::trim(syntax::full_text(record_.tree.raw(value.span))));
    }
  }

  const Record& record_;
  const std::function<void(const MoveFacts&)>& take_;
  go::CellBoard board_;
  std::map<std::pair<std::size_t, int>, Code> errors_;  // by node and move
  MoveFacts facts_;
};

}  // namespace

void for_each_move(const Record& record, bool with_variations,
                   const std::function<void(const MoveFacts&)>& take) {
  MoveReader reader(record, take);
  reader.read_main_line();
  if (with_variations && record.tree.main_line < record.tree.nodes.size() && !has_too_many_forks(record.tree))
    reader.read_variations();
}

}  // namespace sgfkit::sgf
