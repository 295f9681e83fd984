#include "libgo/judge/point_facts.h"

#include <algorithm>

#include "libgo/judge/shape_facts.h"

namespace sgfkit::go {
namespace {

struct Level {
  Reach reach;
  bool only_borders = true;  // else any capture counts
  bool is_news = false;      // finishing has not looked so far
};

constexpr std::array kLevels{
    Level{.reach = {.quiet_moves = 0, .ko_threats = 0, .nodes = 200}},
    Level{.reach = {.quiet_moves = 1, .ko_threats = 0, .nodes = 400}},
    Level{.reach = {.quiet_moves = 1, .ko_threats = 1, .nodes = 400}},
    Level{.reach = {.quiet_moves = 2, .ko_threats = 0, .nodes = 1000}},
    Level{.reach = {.quiet_moves = 1, .ko_threats = 1, .nodes = 200}, .only_borders = false, .is_news = true},
    Level{.reach = {.quiet_moves = 3, .ko_threats = 2, .nodes = 500}, .is_news = true}};

}  // namespace

PointDescriber::PointDescriber(Scene& scene, const Finishes& finishes, LastBoard& last)
    : scene_(scene),
      finishes_(finishes),
      last_(last),
      last_graph_(make_graph(last.board)),
      last_status_(first_look(last.board, last_graph_, scene.net)),
      eyes_(Groups(Survey(scene.grid, last.board.stones(), last.dead)).eyes),
      everything_(scene.grid.plane<Flag>(true)),
      first_(scene.board, finishes.dead, kGlance, attacks_) {
  look_closer(last.board, scene.net, 1, last_status_);
}

Color PointDescriber::side(Cell cell) const {
  if (last_.borders.owner(cell) != Color::None) return last_.borders.owner(cell);
  return scene_.status.likelier_owner(cell);
}

Facts PointDescriber::describe(Cell cell, bool is_disputed) {
  Facts facts;
  add_role(cell, is_disputed, facts);

  const ReadingBoard::Checkpoint start = scene_.board.checkpoint();
  const bool is_left_out =
      last_.added_as[cell] >= 0 && replay_without(last_.added_as[cell]) && scene_.board.is_empty(cell);
  Borders& borders = is_left_out ? first_ : last_.borders;
  facts.flag(is_left_out);
  add_shape(borders, cell, side(cell), facts);
  Known known_without;
  add_reading(borders, cell, is_left_out, is_left_out ? known_without : known_, facts);
  scene_.board.undo(start);
  add_views(cell, facts);
  return facts;
}

bool PointDescriber::replay_without(int index) {
  for (const auto [move, purpose] : finishes_.reference().added) {
    if (index-- == 0) continue;
    if (!scene_.board.can_play(scene_.grid.cell(move.point), move.color)) return false;
    scene_.board.play(scene_.grid.cell(move.point), move.color);
  }
  return true;
}

void PointDescriber::add_role(Cell cell, bool is_disputed, Facts& facts) const {
  const Grid& grid = scene_.grid;
  const Finished& reference = finishes_.reference();
  const Color own = side(cell);
  const int index = last_.added_as[cell];
  const auto is_for = [&](AddedMove::Purpose purpose) {
    return index >= 0 && reference.added[static_cast<std::size_t>(index)].purpose == purpose;
  };
  for (const bool fact :
       {index >= 0, is_for(AddedMove::Purpose::Defence), is_for(AddedMove::Purpose::Ko),
        index >= static_cast<int>(reference.seen_at_once), index == 0, index == 1, first_.was_open(cell),
        last_.borders.was_open(cell), index < 0 && !last_.board.is_empty(cell), own == scene_.to_move,
        is_disputed, is_beside_ko(grid, reference.added, cell)})
    facts.flag(fact);
  facts.add(static_cast<float>(sign(own) * reference.worth[cell]));

  // Players attend at once to what the last moves have made urgent.
  const Game& game = scene_.game;
  for (std::size_t back = 1; back <= 2; ++back) {
    const Point point = back <= game.steps() ? game.move(game.steps() - back).point : kPass;
    facts.add(grid.size().contains(point) ? 1 - saturate(distance(grid, grid.cell(point), cell), 2) : 0);
  }

  for (std::size_t way = 0; way < kWays.size(); ++way)
    facts.add(static_cast<float>(
        sign(own) * std::clamp(finishes_.by_way(way).worth[cell] - reference.worth[cell], -1, 1)));
  facts.one_of(eyes_[cell], 1, 4);
}

void PointDescriber::add_views(Cell cell, Facts& facts) const {
  const Color own = side(cell);
  for (const Status* status : {&std::as_const(scene_.status), &last_status_}) {
    float shakiest = 0;
    for (const Cell next : scene_.grid.around(cell)) {
      if (last_.borders.owner(next) == own) shakiest = std::max(shakiest, status->odds[opponent(own)][next]);
    }
    facts.odds(1 - status->odds[own][cell]);
    facts.odds(status->odds[opponent(own)][cell]);
    facts.odds(shakiest);
  }
  facts.add(scene_.status.states.row(static_cast<std::size_t>(scene_.graph.node_at[cell])));
  facts.add(last_status_.states.row(static_cast<std::size_t>(last_graph_.node_at[cell])));
}

// For each level: whether there is an attack nearby, and how the point figures in it.
void PointDescriber::add_reading(Borders& borders, Cell cell, bool is_left_out, Known& known,
                                 Facts& facts) const {
  ReadingBoard& board = borders.board();
  Threat threat;
  bool is_plain = false;  // it needs no ko, so every later level would find it
  for (std::size_t level = 0; level < kLevels.size(); ++level) {
    const auto& [reach, only_borders, is_news] = kLevels[level];
    if (!is_plain) threat = {};
    if (!is_plain && (is_left_out || is_news)) {
      Tactics tactics(board, only_borders ? last_.borders.vital() : everything_, reach);
      for (const Cell head : borders.weak_chains_near(cell, side(cell), std::min(2 + reach.quiet_moves, 4))) {
        const auto [attack, is_new] =
            known.try_emplace(head * static_cast<int>(kLevels.size()) + static_cast<int>(level));
        if (is_new) attack->second = tactics.attack(head);
        if (attack->second && !threat.zone.contains(cell)) threat = Threat{head, *attack->second};
      }
      is_plain = !threat.zone.empty() && reach.ko_threats == 0;
    }
    facts.flag(!threat.zone.empty());
    facts.flag(threat.zone.contains(cell));
    facts.flag(threat.zone.front() == cell);
    facts.count(threat.zone.size(), 5);
    facts.count(board.size(threat.stone), 3);
  }
}

}  // namespace sgfkit::go
