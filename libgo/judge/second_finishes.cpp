#include "libgo/judge/second_finishes.h"

#include <algorithm>

#include "libgo/judge/regions.h"
#include "libgo/second_finisher/second_finisher.h"

namespace sgfkit::go {
namespace {

Plane<int> changes_by_place(const Grid& grid, const BoardCount& reference, const BoardCount& other) {
  Plane<int> changes = grid.plane(0);
  for (const std::vector<Cell>& place : differing_places(grid, reference, other)) {
    int sum = 0;
    for (const Cell cell : place) sum += other.worth[cell] - reference.worth[cell];
    for (const Cell cell : place) {
      changes[cell] = sum;
      for (const Cell next : grid.around(cell)) changes[next] = sum;
    }
  }
  return changes;
}

}  // namespace

SecondFinishes::SecondFinishes(const FinalPosition& position, const StrategyResults& results) {
  for (std::size_t index = 0; index < kSecondFinishes; ++index) {
    // Where stones count, it matters whose turn it is.
    const bool other_starts = index % 2 == 1 && !position.counts_area();
    std::vector<AddedMove> added;
    for (const Move move :
         finish_plainly(position.board, results.dead,
                        other_starts ? opponent(position.to_move) : position.to_move, index + 1))
      added.push_back({move});
    const BoardCount counted = count_after(position, results.dead, std::move(added)).value();
    in_all_[index] = points_between(results.reference().margin(), counted.margin());
    around_.push_back(changes_by_place(position.grid, results.reference(), counted));
  }
}

SecondFinishes::Changes SecondFinishes::around(Cell cell) const {
  Changes changes{};
  for (std::size_t index = 0; index < kSecondFinishes; ++index) changes[index] = around_[index][cell];
  return changes;
}

SecondOpinion opinion_on(int change, const SecondFinishes::Changes& changes) {
  const auto share = [&](auto test) {
    return static_cast<float>(std::ranges::count_if(changes, test)) / kSecondFinishes;
  };
  return {.same_change = share([&](int own) { return own == change; }),
          .no_change = share([](int own) { return own == 0; }),
          .same_direction = share([&](int own) { return own * change > 0; }),
          .other_direction = share([&](int own) { return own * change < 0; })};
}

}  // namespace sgfkit::go
