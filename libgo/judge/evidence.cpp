#include "libgo/judge/evidence.h"

#include <algorithm>
#include <bit>
#include <map>

#include "libgo/judge/point_facts.h"
#include "libgo/random.h"

namespace sgfkit::go {
namespace {

constexpr std::size_t kMostPointsOfABallot = 8;

void append_row(const Facts& facts, Matrix& matrix) {
  matrix.columns = facts.values.size();
  matrix.values.insert(matrix.values.end(), facts.values.begin(), facts.values.end());
  ++matrix.rows;
}

void describe_groups(const Scene& scene, Facts& facts) {
  const std::vector<Status::Group>& groups = scene.status.groups;
  for (const std::size_t index : {0U, 1U, 3U}) facts.odds(index < groups.size() ? groups[index].doubt() : 0);
  facts.count(groups.empty() ? 0 : std::ssize(groups.front().stones), 4);

  // Players overlook dead stones, most of all those that touch a neutral point or their own living stones.
  const auto is_dead = [](const Status::Group& group) { return group.death > 0.5F; };
  const auto is_loose = [&](Cell stone) {
    const auto is_foreign = [&](Cell cell) {
      return scene.board.at(cell) != kEdge && scene.owner[cell] != opponent(scene.board.at(stone));
    };
    return is_foreign(stone) || std::ranges::any_of(scene.grid.diagonals(stone), is_foreign);
  };
  facts.count(std::ranges::count_if(groups, is_dead), 4);
  facts.count(std::ranges::count_if(groups,
                                    [&](const Status::Group& group) {
                                      return is_dead(group) && std::ranges::any_of(group.stones, is_loose);
                                    }),
              1);
}

void describe_borders(const Scene& scene, Facts& facts) {
  float leaking = 0;  // how much of the neutral ground the net gives to someone
  float shaky = 0;    // how much of the territory it does not
  float shakiest = 0;
  int neutral = 0;
  for (const Cell cell : scene.grid.cells()) {
    if (scene.owner[cell] == Color::None) {
      ++neutral;
      leaking += std::max(scene.status.odds.black[cell], scene.status.odds.white[cell]);
    } else if (scene.board.is_empty(cell)) {
      const float doubt = 1 - scene.status.odds[scene.owner[cell]][cell];
      shaky += doubt;
      shakiest = std::max(shakiest, doubt);
    }
  }
  facts.flag(neutral == 0);
  facts.count(neutral, 15);
  facts.count(scene.leaks.size(), 3);
  facts.count(leaking, 3);
  facts.count(shaky, 2);
  facts.odds(shakiest);
}

Facts describe_scene(const Scene& scene, const Possibilities& possible) {
  Facts facts;
  const Game& game = scene.game;
  const Finishes* const finishes = possible.finishes ? &*possible.finishes : nullptr;
  const bool has_ko = finishes != nullptr && finishes->has_ko;
  for (const bool fact : {scene.passed, scene.is_far_from_over, scene.counts_area(), scene.terms.handicap > 0,
                          scene.terms.komi.hundredths() % 100 == 0, has_ko,
                          has_ko && game.steps() > 0 && game.changes(game.steps() - 1).size() != 2,
                          finishes != nullptr && finishes->is_cut_short})
    facts.flag(fact);
  facts.count(scene.grid.size().area(), 200);
  facts.count(possible.candidates.size() - 1, 2);
  facts.count(finishes != nullptr ? finishes->distinct.size() - 1 : 0, 2);
  facts.count(finishes != nullptr ? finishes->reference().undefended : 0, 1);
  facts.count(finishes != nullptr ? finishes->reference().contested : 0, 3);
  describe_groups(scene, facts);
  describe_borders(scene, facts);
  return facts;
}

Facts describe_candidate(Facts facts, const Candidate& candidate, int lead) {
  facts.flag(candidate.turned != 0);
  facts.flag(candidate.is_left_unfinished);
  facts.add(candidate.status_odds);
  facts.odds(candidate.status_odds);
  facts.odds(1 - candidate.status_odds);
  facts.count(std::ranges::count(candidate.added, AddedMove::Purpose::Defence, &AddedMove::purpose), 3);
  facts.flag(!candidate.score.seki.empty());
  facts.count(candidate.score.neutral.size(), 3);
  facts.count(candidate.dead.size(), 15);
  facts.count(std::abs(lead), 4);
  return facts;
}

// Which ways vote for a change, for none, and for one in the same direction.
Facts describe_ballot(const Scene& scene, const std::array<int, kWays.size()>& votes, int change) {
  Facts facts;
  const bool helps_mover = change * sign(scene.to_move) > 0;
  facts.one_of(std::abs(change), 0, 4);
  facts.flag(helps_mover);
  facts.flag(scene.counts_area());
  for (std::size_t way = 0; way < kWays.size(); ++way) {
    // Of each pair of ways, first the one in which the player who gains starts.
    const int vote = votes[helps_mover || kWays[way].takes_ko ? way : way ^ 1U];
    facts.flag(vote == change);
    facts.flag(vote == 0);
    facts.flag(vote * change > 0);
  }
  return facts;
}

Matrix describe_totals(const Scene& scene, const Finishes& finishes, const Facts& shared) {
  std::array<int, kWays.size()> votes{};
  for (std::size_t way = 0; way < kWays.size(); ++way)
    votes[way] = points_between(finishes.reference().margin(), finishes.by_way(way).margin());
  Matrix totals;
  for (int change = -kMostCorrection; change <= kMostCorrection; ++change) {
    Facts facts = describe_ballot(scene, votes, change);
    const Amount margin = (finishes.reference().margin() + Amount(change)).abs();
    facts.flag(margin < Amount(1));
    facts.count(margin.hundredths(), 400);
    facts.add(shared.values);
    append_row(facts, totals);
  }
  return totals;
}

class SpotDescriber {
 public:
  SpotDescriber(Scene& scene, const Finishes& finishes, LastBoard& last, const Facts& shared,
                Evidence& evidence)
      : scene_(scene), finishes_(finishes), last_(last), shared_(shared), evidence_(evidence) {}

  void describe(const Spot& spot, int number) {
    for (const Option& option : spot.options) {
      const bool follows = option.kind == Option::Kind::Follow;
      evidence_.choices.push_back(
          {number, option.change, follows, follows ? add_ballot(spot, option) : row_of(option.cell, spot)});
    }
  }

 private:
  int row_of(Cell cell, const Spot& spot) {
    const auto [row, is_new] = rows_.try_emplace(cell, static_cast<int>(rows_.size()));
    if (!is_new) return row->second;
    if (!points_) points_.emplace(scene_, finishes_, last_);
    Facts facts = points_->describe(cell, !spot.cells.empty());
    facts.add(shared_.values);
    append_row(facts, evidence_.points);
    return row->second;
  }

  int add_ballot(const Spot& spot, const Option& option) {
    const auto ballot = static_cast<int>(evidence_.ballots.rows);
    const Finished& other = finishes_.distinct[option.finish];

    Facts facts = describe_ballot(scene_, spot.votes, option.change);
    facts.add(shared_.values);
    append_row(facts, evidence_.ballots);

    const std::size_t first_link = evidence_.links.size();
    for (const Cell cell : spot.cells) {
      const int change = other.worth[cell] - finishes_.reference().worth[cell];
      if (change == 0 || evidence_.links.size() - first_link == kMostPointsOfABallot) continue;
      const int row = row_of(cell, spot);
      evidence_.links.push_back({ballot, row, change * sign(points_->side(cell)) > 0});
    }
    return ballot;
  }

  Scene& scene_;
  const Finishes& finishes_;
  LastBoard& last_;
  std::optional<PointDescriber> points_;  // it runs the net again, which a game counted by area never needs
  const Facts& shared_;
  Evidence& evidence_;
  std::map<Cell, int> rows_;
};

}  // namespace

Inquiry inquire(Scene& scene) {
  Inquiry inquiry;
  auto& [possible, evidence] = inquiry;
  if (scene.needs_finishing()) possible.finishes = finish_every_way(scene, scene.status.dead(scene.grid));
  possible.candidates = find_candidates(scene, possible.finishes ? &*possible.finishes : nullptr);
  const Facts shared = describe_scene(scene, possible);
  for (const Candidate& candidate : possible.candidates) {
    evidence.leads.push_back(points_between(possible.candidates.front().margin(), candidate.margin()));
    append_row(describe_candidate(shared, candidate, evidence.leads.back()), evidence.candidates);
  }
  if (!possible.finishes) return inquiry;

  evidence.totals = describe_totals(scene, *possible.finishes, shared);
  LastBoard last(scene, *possible.finishes);
  possible.spots = find_spots(scene, *possible.finishes, last);
  SpotDescriber describer(scene, *possible.finishes, last, shared, evidence);
  for (int number = 0; const Spot& spot : possible.spots) describer.describe(spot, number++);
  return inquiry;
}

std::uint64_t fingerprint(const Evidence& evidence) {
  std::uint64_t hash = 0;
  const auto add = [&](auto... numbers) {
    ((hash = Random(hash + static_cast<std::uint64_t>(numbers)).next()), ...);
  };
  for (const Matrix* matrix : {&evidence.candidates, &evidence.points, &evidence.ballots, &evidence.totals}) {
    for (const float value : matrix->values) add(std::bit_cast<std::uint32_t>(value));
  }
  for (const auto [ballot, point, gains] : evidence.links) add(ballot, point, gains);
  for (const auto [spot, change, has_ballot, row] : evidence.choices) add(spot, change, has_ballot, row);
  for (const int lead : evidence.leads) add(lead);
  return hash;
}

}  // namespace sgfkit::go
