#include "tools/web/desk/views.h"

#include "sgf/analysis/common/variation_walker.h"
#include "sgf/analysis/moves/move_facts.h"
#include "sgf/document/coordinates.h"

namespace sgfkit::web {
namespace {

constexpr std::size_t kMostVariationNodes = 20'000;

Json empty_step() { return {{"changes", Json::object()}}; }

// Stones that are set up go with the move before them.
void add_step(const go::Game& game, std::size_t step, Json& steps) {
  const go::Size size = game.board().size();
  if (const go::Move move = game.move(step); move.color != go::Color::None) {
    const bool has_name = move.point == go::kPass || size.contains(move.point);
    steps.push_back({{"color", to_sgf(move.color)},
                     {"point", to_sgf(move.point)},
                     {"name", has_name ? go::name(move.point, size) : "off the board"},
                     {"changes", Json::object()}});
  }
  if (steps.empty()) steps.push_back(empty_step());
  for (const go::Change& change : game.changes(step))
    steps.back()["changes"][to_sgf(change.point)] =
        change.after == go::Color::None ? "" : to_sgf(change.after);
}

void add_comments(const syntax::Tree& tree, std::size_t node, Json& steps) {
  for (const syntax::Value& value : tree.values_of(node)) {
    if (value.key != syntax::key("C") && value.key != syntax::key("GC")) continue;
    if (steps.empty()) steps.push_back(empty_step());
    steps.back()["comment"] =
        steps.back().value("comment", "") + syntax::full_text(tree.raw(value.span)) + '\n';
  }
}

}  // namespace

Json steps_json(const Record& record) {
  Json steps = Json::array({empty_step()});
  add_comments(record.tree, 0, steps);
  for (std::size_t step = 0; step < record.game.steps(); ++step) add_step(record.game, step, steps);
  for_each_move(record, false, [&](const MoveFacts& move) {
    if (!move.comment.empty()) steps.at(static_cast<std::size_t>(move.number))["comment"] = move.comment;
  });
  return steps;
}

Json variations_json(const Record& record) {
  const syntax::Tree& tree = record.tree;
  if (tree.nodes.size() - tree.main_line > kMostVariationNodes || has_too_many_forks(tree)) return nullptr;
  Json variations = Json::array();
  if (tree.nodes.size() == tree.main_line) return variations;

  struct Place {
    int variation = -1;  // the main line
    std::size_t at = 0;  // the step of the line from the start, after the node
  };
  std::vector<Place> places(tree.nodes.size());
  for (VariationWalker walker(record); walker.next();) {
    const std::span<const VariationWalker::Visit> path = walker.path();
    const std::size_t node = path.back().node;
    const std::size_t parent = node > 0 ? tree.nodes[node].parent : 0;
    const std::size_t first_step = node > 0 ? path[path.size() - 2].steps : 0;
    Place& place = places[node] = places[parent];
    if (node < tree.main_line) {
      for (std::size_t step = first_step; step < path.back().steps; ++step)
        place.at += walker.game().move(step).color != go::Color::None ? 1U : 0U;
      continue;
    }
    if (node != parent + 1 || parent < tree.main_line) {
      variations.push_back({{"parent", place.variation}, {"from", place.at}, {"steps", Json::array()}});
      place.variation = static_cast<int>(variations.size()) - 1;
    }
    Json& steps = variations.back()["steps"];
    const std::size_t before = steps.size();
    for (std::size_t step = first_step; step < path.back().steps; ++step)
      add_step(walker.game(), step, steps);
    add_comments(tree, node, steps);
    place.at += steps.size() - before;
  }
  return variations;
}

}  // namespace sgfkit::web
