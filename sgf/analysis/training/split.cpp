#include "sgf/analysis/training/split.h"

#include "libgo/random.h"

namespace sgfkit::sgf {

Split::Split(CopyFinder& games, double test_share) : test_share_(test_share) {
  games.for_each_group([&](const CopyGroup& group) {
    for (const Fingerprint& game : group.games)
      copies_[search_keys(game).front()] = draw(group.games.front());
  });
}

bool Split::draw(const Fingerprint& game) const {
  constexpr std::size_t kSteps = 1'000'000;
  return static_cast<double>(go::Random(search_keys(game).front()).below(kSteps)) < test_share_ * kSteps;
}

bool Split::is_for_test(const Record& record) const {
  const Fingerprint game(record, {});
  const auto copy = copies_.find(search_keys(game).front());
  return copy != copies_.end() ? copy->second : draw(game);
}

}  // namespace sgfkit::sgf
