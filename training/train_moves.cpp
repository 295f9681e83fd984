// sgfkit-train-moves INPUT…: learns which moves look natural, and writes libgo/weights/move.bin to standard
// output.

#include <algorithm>
#include <cmath>

#include "libgo/move_odds.h"
#include "libgo/random.h"
#include "sgf/analysis/common/variation_walker.h"
#include "sgf/collection/pipeline.h"
#include "training/examples.h"

namespace sgfkit::training {
namespace {

using Games = std::vector<std::vector<go::Move>>;

constexpr int kOthers = 10;  // points drawn for each move that was played

/// Logistic regression of played against not played, with a step for each weight that shrinks as it is used.
class Learner {
 public:
  void learn(const std::vector<go::Move>& moves) {
    go::MoveDescriber describer{go::Board(go::Size())};
    for (const go::Move move : moves) {
      if (describer.can_play(move)) learn_move(describer, move);
      describer.play(move);
    }
  }

  std::string bytes() const {
    std::string out;
    for (const float weight : weights_)
      out += static_cast<char>(std::clamp(std::lround(weight / go::kMoveWeightStep), -127L, 127L));
    return out;
  }

 private:
  void learn_move(const go::MoveDescriber& describer, go::Move move) {
    update(describer.describe(move), 1);
    for (int count = 0; count < kOthers; ++count) {
      const go::Move other{
          move.color, go::Point(static_cast<int>(random_.below(19)), static_cast<int>(random_.below(19)))};
      if (other != move && describer.can_play(other)) update(describer.describe(other), 0);
    }
  }

  void update(const go::MoveFeatures& features, float truth) {
    float sum = 0;
    for (const std::uint32_t feature : features) sum += weights_[feature];
    const float error = truth - 1 / (1 + std::exp(-sum));
    for (const std::uint32_t feature : features) {
      squares_[feature] += error * error;
      weights_[feature] += 0.25F * error / std::sqrt(squares_[feature]);
    }
  }

  std::vector<float> weights_ = std::vector<float>(go::kMoveWeights);
  std::vector<float> squares_ = std::vector<float>(go::kMoveWeights, 0.5F);
  go::Random random_{1};
};

void run(const std::vector<std::string>& inputs) {
  Games games;
  const auto take = [](const sgf::Record& record, Games& part) {
    if (record.playable && record.info.size == go::Size() &&
        sgf::worst(record.findings.diagnostics()) != sgf::Severity::Error)
      part.push_back(sgf::moves_before_pass_or_setup(record.game, record.game.steps()));
  };
  const sgf::Totals totals = sgf::process<Games>(
      inputs, {}, take, [&](Games& part) { std::ranges::move(part, std::back_inserter(games)); });
  if (!totals.missing.empty() || games.empty())
    throw std::invalid_argument("an input is missing, or there are no 19x19 games");
  go::Random random(2);
  for (std::size_t left = games.size(); left > 1; --left)
    std::swap(games[left - 1], games[random.below(left)]);
  Learner learner;
  for (const std::vector<go::Move>& moves : games) learner.learn(moves);
  if (!(std::cout << learner.bytes()).flush()) throw std::runtime_error("cannot write the output");
}

}  // namespace
}  // namespace sgfkit::training

int main(int argc, char** argv) { return sgfkit::training::run_program(sgfkit::training::run, argc, argv); }
