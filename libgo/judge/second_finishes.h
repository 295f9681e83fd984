// Where the second finisher comes to another count than the reference finish.
#pragma once

#include <array>

#include "libgo/features.h"
#include "libgo/finish/strategies.h"

namespace sgfkit::go {

inline constexpr std::size_t kSecondFinishes = 4;

class SecondFinishes {
 public:
  /// What each finish adds to Black's lead in the reference finish.
  using Changes = std::array<int, kSecondFinishes>;

  SecondFinishes(const FinalPosition& position, const StrategyResults& results);

  const Changes& in_all() const { return in_all_; }

  /// In the place where a finish differs on a cell, or beside it.
  Changes around(Cell cell) const;

 private:
  Changes in_all_{};
  std::vector<Plane<int>> around_;
};

SecondOpinion opinion_on(int change, const SecondFinishes::Changes& changes);

}  // namespace sgfkit::go
