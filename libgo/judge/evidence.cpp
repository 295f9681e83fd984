#include "libgo/judge/evidence.h"

#include <algorithm>
#include <bit>
#include <map>

#include "libgo/judge/point_features.h"
#include "libgo/random.h"

namespace sgfkit::go {
namespace {

constexpr std::size_t kMostPointsOfAnAlternative = 8;

using Changes = std::array<int, kStrategies.size()>;

void describe_groups(const FinalPosition& position, GameFeatures& features) {
  const std::vector<LifeStatus::Group>& groups = position.status.groups;
  const auto doubt = [&](std::size_t index) { return index < groups.size() ? groups[index].doubt() : 0; };
  features.first_doubt = doubt(0);
  features.second_doubt = doubt(1);
  features.fourth_doubt = doubt(3);
  features.doubtful_stones = groups.empty() ? 0 : std::ssize(groups.front().stones);

  // Players overlook dead stones, most of all those that touch a neutral point or their own living stones.
  const auto is_dead = [](const LifeStatus::Group& group) { return group.death > 0.5F; };
  const auto is_exposed = [&](Cell stone) {
    const auto is_foreign = [&](Cell cell) {
      return position.board.at(cell) != kEdge && position.owner[cell] != opponent(position.board.at(stone));
    };
    return is_foreign(stone) || std::ranges::any_of(position.grid.diagonals(stone), is_foreign);
  };
  features.dead_groups = std::ranges::count_if(groups, is_dead);
  features.exposed_dead_groups = std::ranges::count_if(groups, [&](const LifeStatus::Group& group) {
    return is_dead(group) && std::ranges::any_of(group.stones, is_exposed);
  });
}

void describe_borders(const FinalPosition& position, GameFeatures& features) {
  float owned = 0;   // how much of the dame the net gives to someone
  float doubts = 0;  // how much of the territory it does not
  float worst = 0;
  float undecided_points = 0;
  float undecided_stones = 0;
  int dame = 0;
  for (const Cell cell : position.grid.cells()) {
    (position.board.is_empty(cell) ? undecided_points : undecided_stones) +=
        2 * std::min(position.status.odds.black[cell], position.status.odds.white[cell]);
    if (position.owner[cell] == Color::None) {
      ++dame;
      owned += std::max(position.status.odds.black[cell], position.status.odds.white[cell]);
    } else if (position.board.is_empty(cell)) {
      const float doubt = 1 - position.status.odds[position.owner[cell]][cell];
      doubts += doubt;
      worst = std::max(worst, doubt);
    }
  }
  features.no_dame = dame == 0;
  features.dame = dame;
  features.leaks = position.leaks.size();
  features.dame_with_owner = owned;
  features.territory_doubt = doubts;
  features.worst_territory_doubt = worst;
  features.open_points = dame;
  features.open_leaks = position.leaks.size();
  features.undecided_points = undecided_points;
  features.undecided_stones = undecided_stones;
}

GameFeatures describe_position(const FinalPosition& position, const Possibilities& possible) {
  const Game& game = position.game;
  const std::optional<StrategyResults>& results = possible.results;
  const bool has_ko = results && results->has_ko;
  GameFeatures features{.passed = position.passed,
                        .far_from_over = position.is_far_from_over,
                        .counts_area = position.counts_area(),
                        .has_handicap = position.terms.handicap > 0,
                        .has_ko = has_ko,
                        .ko_is_old = has_ko && game.steps() > 0 && game.changes(game.steps() - 1).size() != 2,
                        .reading_cut_short = results && results->is_cut_short,
                        .area = position.grid.size().area(),
                        .other_candidates = possible.candidates.size() - 1,
                        .other_finishes = results ? results->distinct.size() - 1 : 0,
                        .undefended = results ? results->reference().undefended : 0,
                        .contested = results ? results->reference().contested : 0};
  if (possible.second) features.second_finisher_agrees = opinion_on(0, possible.second->in_all()).no_change;
  describe_groups(position, features);
  describe_borders(position, features);
  return features;
}

CandidateFeatures describe_candidate(const Candidate& candidate, int lead) {
  return {.flips_group = candidate.flipped != 0,
          .left_unfinished = candidate.is_left_unfinished,
          .probability = candidate.status_odds,
          .right = candidate.status_odds,
          .wrong = 1 - candidate.status_odds,
          .defences = std::ranges::count(candidate.added, AddedMove::Purpose::Defence, &AddedMove::purpose),
          .has_seki = !candidate.score.seki.empty(),
          .dame = candidate.score.neutral.size(),
          .dead_stones = candidate.dead.size(),
          .lead = std::abs(lead)};
}

auto describe_change(const FinalPosition& position, const Changes& changes,
                     const SecondFinishes::Changes& second, int change) {
  const bool helps_mover = change * sign(position.to_move) > 0;
  ChangeFeatures<kStrategies.size()> features{.size = std::abs(change),
                                              .helps_mover = helps_mover,
                                              .counts_area = position.counts_area(),
                                              .second = opinion_on(change, second)};
  for (std::size_t index = 0; index < kStrategies.size(); ++index) {
    // Of each pair of strategies, first the one in which the player who gains starts.
    const int own = changes[helps_mover || kStrategies[index].takes_ko ? index : index ^ 1U];
    features.strategies[index] = {
        .same_change = own == change, .no_change = own == 0, .same_direction = own * change > 0};
  }
  return as_floats(features);
}

Matrix describe_totals(const FinalPosition& position, const StrategyResults& results,
                       const SecondFinishes& second, std::span<const float> shared) {
  Changes changes{};
  for (std::size_t index = 0; index < kStrategies.size(); ++index)
    changes[index] = points_between(results.reference().margin(), results.by_strategy(index).margin());
  Matrix totals;
  for (int change = -kMostCorrection; change <= kMostCorrection; ++change)
    append_row(totals, describe_change(position, changes, second.in_all(), change), shared);
  return totals;
}

class RegionDescriber {
 public:
  RegionDescriber(FinalPosition& position, const StrategyResults& results, const SecondFinishes& second,
                  LastBoard& last, std::span<const float> shared, Evidence& evidence)
      : position_(position),
        results_(results),
        second_(second),
        last_(last),
        shared_(shared),
        evidence_(evidence) {}

  void describe(const DoubtfulRegion& region, int number) {
    for (const RegionOption& option : region.options) {
      const bool follows = option.kind == RegionOption::Kind::Follow;
      evidence_.choices.push_back({number, option.change, follows,
                                   follows ? add_alternative(region, option) : row_of(option.cell, region)});
    }
  }

 private:
  int row_of(Cell cell, const DoubtfulRegion& region) {
    const auto [row, is_new] = rows_.try_emplace(cell, static_cast<int>(rows_.size()));
    if (!is_new) return row->second;
    if (!points_) points_.emplace(position_, results_, second_, last_);
    append_row(evidence_.points, points_->describe(cell, !region.cells.empty()), shared_);
    return row->second;
  }

  int add_alternative(const DoubtfulRegion& region, const RegionOption& option) {
    const auto alternative = static_cast<int>(evidence_.alternatives.rows);
    const FinishedCount& other = results_.distinct[option.finish];
    const SecondFinishes::Changes second =
        region.cells.empty() ? second_.in_all() : second_.around(option.cell);
    append_row(evidence_.alternatives, describe_change(position_, region.changes, second, option.change),
               shared_);

    const std::size_t first_link = evidence_.links.size();
    for (const Cell cell : region.cells) {
      const int change = other.worth[cell] - results_.reference().worth[cell];
      if (change == 0 || evidence_.links.size() - first_link == kMostPointsOfAnAlternative) continue;
      const int row = row_of(cell, region);
      evidence_.links.push_back({alternative, row, change * sign(points_->side(cell)) > 0});
    }
    return alternative;
  }

  FinalPosition& position_;
  const StrategyResults& results_;
  const SecondFinishes& second_;
  LastBoard& last_;
  std::optional<PointDescriber> points_;  // it runs the net again, which a game counted by area never needs
  std::span<const float> shared_;
  Evidence& evidence_;
  std::map<Cell, int> rows_;
};

}  // namespace

JudgeInput gather_judge_input(FinalPosition& position) {
  JudgeInput input;
  auto& [possible, evidence] = input;
  if (position.needs_finishing()) {
    possible.results = finish_by_every_strategy(position, position.status.dead(position.grid));
    possible.second.emplace(position, *possible.results);
  }
  possible.candidates = find_candidates(position, possible.results ? &*possible.results : nullptr);
  const auto shared = as_floats(describe_position(position, possible));
  for (const Candidate& candidate : possible.candidates) {
    evidence.leads.push_back(points_between(possible.candidates.front().margin(), candidate.margin()));
    append_row(evidence.candidates, shared, as_floats(describe_candidate(candidate, evidence.leads.back())));
  }
  if (!possible.results || !possible.second) return input;

  evidence.totals = describe_totals(position, *possible.results, *possible.second, shared);
  LastBoard last(position, *possible.results);
  possible.regions = find_regions(position, *possible.results, last);
  RegionDescriber describer(position, *possible.results, *possible.second, last, shared, evidence);
  for (int number = 0; const DoubtfulRegion& region : possible.regions) describer.describe(region, number++);
  return input;
}

std::uint64_t fingerprint(const Evidence& evidence) {
  std::uint64_t hash = 0;
  const auto add = [&](auto... numbers) {
    ((hash = Random(hash + static_cast<std::uint64_t>(numbers)).next()), ...);
  };
  for (const Matrix* matrix :
       {&evidence.candidates, &evidence.points, &evidence.alternatives, &evidence.totals}) {
    for (const float value : matrix->values) add(std::bit_cast<std::uint32_t>(value));
  }
  for (const auto [alternative, point, gains] : evidence.links) add(alternative, point, gains);
  for (const auto [region, change, is_alternative, row] : evidence.choices)
    add(region, change, is_alternative, row);
  for (const int lead : evidence.leads) add(lead);
  return hash;
}

}  // namespace sgfkit::go
