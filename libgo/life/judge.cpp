#include "libgo/life/judge.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sgfkit::go {
namespace {

constexpr std::size_t kSceneFacts = 20;
constexpr std::size_t kCandidateFacts = 12;
constexpr std::size_t kEvidence = kSceneFacts + kCandidateFacts + kMethods;

// Spreads out small probabilities, as a logarithm would, with exact arithmetic.
float stretch(float probability) { return std::sqrt(std::sqrt(std::max(probability, 0.0F))); }

std::array<float, kSceneFacts> describe(const Scene& scene, std::size_t candidates) {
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
  const std::vector<Status::Group>& groups = scene.status.groups;
  const auto doubt = [&](std::size_t index) {
    return index < groups.size() ? stretch(groups[index].doubt()) : 0;
  };
  // Players overlook dead stones, most of all those that touch a neutral point or their own living stones.
  const auto is_dead = [](const Status::Group& group) { return group.death > 0.5F; };
  const auto is_exposed = [&](Cell stone) {
    const auto is_foreign = [&](Cell cell) {
      return scene.board.at(cell) != kEdge && scene.owner[cell] != opponent(scene.board.at(stone));
    };
    return is_foreign(stone) || std::ranges::any_of(scene.grid.diagonals(stone), is_foreign);
  };
  const auto dead_groups = std::ranges::count_if(groups, is_dead);
  const auto loose_dead_groups = std::ranges::count_if(groups, [&](const Status::Group& group) {
    return is_dead(group) && std::ranges::any_of(group.stones, is_exposed);
  });
  const bool may_take_ko =
      scene.has_ko && scene.game.steps() > 0 && scene.game.changes(scene.game.steps() - 1).size() != 2;
  return {truth(scene.passed),
          truth(scene.is_far_from_over()),
          truth(scene.game.rules().counting == Counting::Area),
          saturate(scene.grid.size().area(), 200),
          truth(scene.has_ko),
          truth(may_take_ko),
          doubt(0),
          doubt(1),
          doubt(3),
          saturate(groups.empty() ? 0 : std::ssize(groups.front().stones), 4),
          saturate(neutral, 15),
          saturate(std::ssize(scene.leaks), 3),
          saturate(leaking, 3),
          saturate(shaky, 2),
          stretch(shakiest),
          saturate(candidates - 1, 2),
          saturate(dead_groups, 4),
          saturate(loose_dead_groups, 1),
          truth(scene.terms.handicap > 0),
          truth(scene.terms.komi.hundredths() % 100 == 0)};
}

std::array<float, kCandidateFacts> describe(const Candidate& candidate) {
  const auto defences = std::ranges::count(candidate.added, AddedMove::Purpose::Defence, &AddedMove::purpose);
  return {truth(candidate.needs_other_deaths),
          candidate.status_odds,
          stretch(candidate.status_odds),
          stretch(1 - candidate.status_odds),
          saturate(candidate.undefended, 1),
          saturate(candidate.contested, 3),
          saturate(defences, 3),
          truth(!candidate.score.seki.empty()),
          saturate(candidate.score.neutral.size(), 3),
          saturate(candidate.score.margin().abs().hundredths(), 1500),
          saturate(candidate.dead.size(), 15),
          saturate(std::ranges::count(candidate.found_by, true), 4)};
}

}  // namespace

Matrix gather_evidence(const Scene& scene, const std::vector<Candidate>& candidates) {
  const std::array<float, kSceneFacts> shared = describe(scene, candidates.size());
  Matrix evidence(candidates.size(), kEvidence);
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    auto next = std::ranges::copy(shared, evidence.row(index).begin()).out;
    next = std::ranges::copy(describe(candidates[index]), next).out;
    std::ranges::transform(candidates[index].found_by, next, truth);
  }
  return evidence;
}

Judge::Judge(std::span<const unsigned char> weights) : layers_(read_layers(weights)) {
  if (layers_.size() != 2 || layers_[0].weights.rows != kEvidence ||
      layers_[1].weights.rows != layers_[0].weights.columns || layers_[1].weights.columns != 1) {
    throw std::invalid_argument("the weights are for another judge");
  }
}

std::vector<float> Judge::weigh(const Matrix& evidence) const {
  std::vector<float> odds = layers_[1].apply(relu(layers_[0].apply(evidence))).values;
  odds.push_back(0);  // none of them
  softmax(odds);
  odds.pop_back();
  return odds;
}

}  // namespace sgfkit::go
