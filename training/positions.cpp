#include <algorithm>

#include "libgo/counting/survey.h"
#include "libgo/judge/candidates.h"
#include "libgo/random.h"
#include "sgf/record/position.h"

#include "training/examples.h"

namespace sgfkit::training {
namespace {

using go::Cell;
using go::Color;

using go::Plane;

/// Lays out a position as training/data.py describes.
void append_graph(const go::Graph& graph, const go::Matrix& targets, std::uint64_t key, int moves_left,
                  std::string& out) {
  append_number(key, out);
  append_number(moves_left, out);
  append_number(static_cast<int>(graph.nodes.size()), out);
  for (const auto& links : graph.links) append_number(static_cast<int>(links.size()), out);
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    for (const float feature : as_floats(graph.nodes[index].features)) append_number(feature, out);
    for (const float target : targets.row(index)) append_number(target, out);
    for (const int pool : graph.nodes[index].pools) append_number(static_cast<std::int16_t>(pool), out);
  }
  for (const auto& links : graph.links) {
    for (const go::Graph::Link link : links) {
      append_number(static_cast<std::int16_t>(link.to), out);
      append_number(static_cast<std::int16_t>(link.from), out);
    }
  }
}

go::Matrix label(const go::Graph& graph, const Plane<Color>& owners) {
  go::Matrix targets(graph.nodes.size(), 3);
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const go::Graph::Node& node = graph.nodes[index];
    targets.row(index)[owners[node.cell] == node.side ? 0 : owners[node.cell] == Color::None ? 2 : 1] = 1;
  }
  return targets;
}

// Who has each point in the end. A point that finishing fills between the players is nobody's.
Plane<Color> final_owners(const go::Grid& grid, const go::Board& board, std::span<const go::Point> dead,
                          std::span<const go::AddedMove> added) {
  Plane<Color> living = grid.stones(board);
  for (const go::Point point : dead) living[grid.cell(point)] = Color::None;
  for (const go::AddedMove& each : added) living[grid.cell(each.move.point)] = each.move.color;
  Plane<Color> owners = go::flood_owners(grid, living);
  for (const go::AddedMove& each : added) {
    if (each.purpose == go::AddedMove::Purpose::Neutral && board.at(each.move.point) == Color::None)
      owners[grid.cell(each.move.point)] = Color::None;
  }
  return owners;
}

// Mostly a little before the end, where borders are still open, and sometimes long before it.
void append_earlier_position(const sgf::Record& record, const Plane<Color>& owners, std::uint64_t key,
                             std::string& out) {
  go::Random random(key);
  const auto reach = static_cast<std::size_t>(record.moves / (random.below(4) == 0 ? 1 : 6));
  const int moves_left = std::min(3 + static_cast<int>(random.below(reach + 1)), record.moves);
  const go::Grid grid(record.info.size);
  go::ReadingBoard board(grid, grid.stones(sgf::game_after(record, record.moves - moves_left).board()));
  const go::Graph graph = go::make_graph(board);
  append_graph(graph, label(graph, owners), key, moves_left, out);
}

}  // namespace

std::uint64_t opening_key(const sgf::Record& record) {
  const go::Size size = record.info.size;
  std::uint64_t key = 0;
  for (std::size_t step = 0; step < std::min<std::size_t>(record.game.steps(), 60); ++step) {
    const go::Move move = record.game.move(step);
    if (move.is_pass()) continue;
    const int x = std::min<int>(move.point.x, size.width - 1 - move.point.x);
    const int y = std::min<int>(move.point.y, size.height - 1 - move.point.y);
    key +=
        go::Random(static_cast<std::uint64_t>(std::min(x, y) * 256 + std::max(x, y) * 4 + sign(move.color)))
            .next();
  }
  return key;
}

void append_positions(const sgf::Record& record, const go::Net* net, std::string& out) {
  const std::optional<std::vector<go::Point>> marked = sgf::marked_dead(record);
  const bool counted = record.info.komi && record.info.result && record.info.result->margin();
  if (record.moves == 0 || (!marked && (net == nullptr || !counted))) return;

  const go::Grid grid(record.info.size);
  const std::uint64_t key = opening_key(record);
  Plane<Color> owners;
  if (marked) {
    go::ReadingBoard board(grid, grid.stones(record.game.board()));
    const go::Graph graph = go::make_graph(board);
    owners = final_owners(grid, record.game.board(), *marked, {});
    append_graph(graph, label(graph, owners), key, 0, out);
  } else {
    go::FinalPosition position(record.game, record.to_move, {*record.info.komi, record.info.handicap}, *net,
                               go::kEfforts.front(), 1);
    const std::optional<go::BoardCount> ending = go::explain_margin(position, *record.info.result->margin());
    if (!ending) return;
    owners = final_owners(grid, record.game.board(), ending->dead, ending->added);
    append_graph(position.graph, label(position.graph, owners), key, 0, out);
  }
  if (marked || go::ends_with_pass(record.game)) append_earlier_position(record, owners, key, out);
}

void append_prediction(const sgf::Record& record, const go::Net& net, std::string& out) {
  const go::Grid grid(record.info.size);
  go::ReadingBoard board(grid, grid.stones(record.game.board()));
  const go::Graph graph = go::make_graph(board);
  append_graph(graph, net.predict(net.states(graph)), opening_key(record), 0, out);
}

}  // namespace sgfkit::training
