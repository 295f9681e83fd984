#include "libgo/judge/point_features.h"

#include <algorithm>

namespace sgfkit::go {
namespace {

struct Level {
  ReadingLimits limits;
  bool only_borders = true;  // else any capture counts
  bool is_deeper = false;    // finishing has not looked so far
};

constexpr std::array kLevels{
    Level{.limits = {.quiet_moves = 0, .ko_threats = 0, .nodes = 200}},
    Level{.limits = {.quiet_moves = 1, .ko_threats = 0, .nodes = 400}},
    Level{.limits = {.quiet_moves = 1, .ko_threats = 1, .nodes = 400}},
    Level{.limits = {.quiet_moves = 2, .ko_threats = 0, .nodes = 1000}},
    Level{.limits = {.quiet_moves = 1, .ko_threats = 1, .nodes = 200},
          .only_borders = false,
          .is_deeper = true},
    Level{.limits = {.quiet_moves = 3, .ko_threats = 2, .nodes = 500}, .is_deeper = true}};

}  // namespace

PointDescriber::PointDescriber(FinalPosition& position, const StrategyResults& results,
                               const SecondFinishes& second, LastBoard& last)
    : position_(position),
      results_(results),
      second_(second),
      last_(last),
      last_graph_(make_graph(last.board)),
      last_status_(predict_life(last.board, last_graph_, position.net)),
      eyes_(Groups(Survey(position.grid, last.board.stones(), last.dead)).eyes),
      everything_(position.grid.plane<Flag>(true)),
      first_(position.board, results.dead, kQuickReading, attacks_) {
  refine_life(last.board, position.net, 1, last_status_);
}

Color PointDescriber::side(Cell cell) const {
  if (last_.borders.owner(cell) != Color::None) return last_.borders.owner(cell);
  return position_.status.likelier_owner(cell);
}

bool PointDescriber::replay_without(int index) {
  for (const auto [move, purpose] : results_.reference().added) {
    if (index-- == 0) continue;
    if (!position_.board.can_play(position_.grid.cell(move.point), move.color)) return false;
    position_.board.play(position_.grid.cell(move.point), move.color);
  }
  return true;
}

RoleFeatures<kStrategies.size()> PointDescriber::describe_role(Cell cell, bool is_disputed) const {
  const Grid& grid = position_.grid;
  const FinishedCount& reference = results_.reference();
  const Color own = side(cell);
  const int index = last_.added_as[cell];
  const auto is_for = [&](AddedMove::Purpose purpose) {
    return index >= 0 && reference.added[static_cast<std::size_t>(index)].purpose == purpose;
  };
  RoleFeatures<kStrategies.size()> role{.is_added = index >= 0,
                                        .is_defence = is_for(AddedMove::Purpose::Defence),
                                        .is_ko = is_for(AddedMove::Purpose::Ko),
                                        .added_late = index >= static_cast<int>(reference.seen_at_once),
                                        .added_first = index == 0,
                                        .added_second = index == 1,
                                        .was_dame = first_.was_open(cell),
                                        .stays_dame = last_.borders.was_open(cell),
                                        .has_old_stone = index < 0 && !last_.board.is_empty(cell),
                                        .owner_moves = own == position_.to_move,
                                        .is_disputed = is_disputed,
                                        .beside_ko = ko_beside(grid, reference.added, cell) != kPass,
                                        .worth = static_cast<float>(sign(own) * reference.worth[cell]),
                                        .second = opinion_on(-sign(own), second_.around(cell)),
                                        .eyes = eyes_[cell]};

  // Players attend at once to what the last moves have made urgent.
  const Game& game = position_.game;
  for (std::size_t back = 1; back <= 2; ++back) {
    const Point point = back <= game.steps() ? game.move(game.steps() - back).point : kPass;
    if (grid.size().contains(point))
      role.near_last_moves[back - 1] = 1 - Count<2>(distance(grid, grid.cell(point), cell)).value;
  }
  for (std::size_t strategy = 0; strategy < kStrategies.size(); ++strategy)
    role.worth_by_strategy[strategy] = static_cast<float>(
        sign(own) * std::clamp(results_.by_strategy(strategy).worth[cell] - reference.worth[cell], -1, 1));
  return role;
}

OwnershipFeatures PointDescriber::describe_ownership(Cell cell, const LifeStatus& status) const {
  const Color own = side(cell);
  float worst = 0;
  for (const Cell next : position_.grid.around(cell)) {
    if (last_.borders.owner(next) == own) worst = std::max(worst, status.odds[opponent(own)][next]);
  }
  return {.not_own = 1 - status.odds[own][cell],
          .enemy = status.odds[opponent(own)][cell],
          .neighbour_is_enemy = worst};
}

auto PointDescriber::describe_reading(Borders& borders, Cell cell, bool is_left_out, Known& known) const {
  std::array<ReadingFeatures, kLevels.size()> levels;
  ReadingBoard& board = borders.board();
  Threat threat;
  bool is_plain = false;  // it needs no ko, so every later level would find it
  for (std::size_t level = 0; level < kLevels.size(); ++level) {
    const auto& [limits, only_borders, is_deeper] = kLevels[level];
    if (!is_plain) threat = {};
    if (!is_plain && (is_left_out || is_deeper)) {
      Tactics tactics(board, only_borders ? last_.borders.vital() : everything_, limits);
      for (const Cell head :
           borders.weak_chains_near(cell, side(cell), std::min(2 + limits.quiet_moves, 4))) {
        const auto [attack, is_new] =
            known.try_emplace(head * static_cast<int>(kLevels.size()) + static_cast<int>(level));
        if (is_new) attack->second = tactics.attack(head);
        if (attack->second && !threat.zone.contains(cell)) threat = Threat{head, *attack->second};
      }
      is_plain = !threat.zone.empty() && limits.ko_threats == 0;
    }
    levels[level] = {.has_attack = !threat.zone.empty(),
                     .is_in_attack = threat.zone.contains(cell),
                     .begins_attack = threat.zone.front() == cell,
                     .attack_points = threat.zone.size(),
                     .attacked_stones = board.size(threat.stone)};
  }
  return levels;
}

std::vector<float> PointDescriber::describe(Cell cell, bool is_disputed) {
  auto role = describe_role(cell, is_disputed);
  const ReadingBoard::Checkpoint start = position_.board.checkpoint();
  const bool is_left_out =
      last_.added_as[cell] >= 0 && replay_without(last_.added_as[cell]) && position_.board.is_empty(cell);
  role.is_left_out = is_left_out;
  Borders& borders = is_left_out ? first_ : last_.borders;
  const ShapeFeatures shape = describe_shape(borders, cell, side(cell));
  Known known_without;
  const auto reading = describe_reading(borders, cell, is_left_out, is_left_out ? known_without : known_);
  position_.board.undo(start);

  const std::array ownership{describe_ownership(cell, position_.status),
                             describe_ownership(cell, last_status_)};
  Matrix row;
  append_row(row, as_floats(role), as_floats(shape), as_floats(reading), as_floats(ownership),
             position_.status.states.row(static_cast<std::size_t>(position_.graph.node_at[cell])),
             last_status_.states.row(static_cast<std::size_t>(last_graph_.node_at[cell])));
  return std::move(row.values);
}

}  // namespace sgfkit::go
