#include "libgo/solver/races.h"

#include <algorithm>
#include <optional>

#include "libgo/life/fights.h"
#include "libgo/solver/solver.h"

namespace sgfkit::go {
namespace {

constexpr int kMostRaceLiberties = 5;
constexpr int kRacePoints = 9;
constexpr int kMostRaces = 8;

// Stones inside an eye space are there to be captured. It helps only to take many, or those that cut off a
// friend.
bool frees_its_captor(const ReadingBoard& board, const Plane<Flag>& dead, Cell chain) {
  const auto is_living_captor = [&](Cell next) {
    return board.at(next) == opponent(board.at(chain)) && !dead[next];
  };
  return board.size(chain) >= kLivingCapture || board.any_stone(chain, [&](Cell stone) {
    return board.grid().count_around(stone, is_living_captor) > 0;
  });
}

}  // namespace

std::vector<Rescue> find_rescues(ReadingBoard& board, const Plane<Flag>& dead, int nodes) {
  std::vector<Rescue> rescues;
  WindowCutter cutter(board, dead, {});
  std::optional<Solver> solver;
  int races = 0;
  for (const Cell head : board.grid().cells()) {
    if (board.chain(head) != head || !dead[head] || board.size(head) < 2 ||
        board.liberties(head) > kMostRaceLiberties)
      continue;
    Cell rival = kNoCell;
    for (const Cell enemy : board.weak_neighbours(head, 2 * kMostRaceLiberties)) {
      const auto weakness = [&](Cell stone) {
        return std::pair(-cutter.lasting_liberties(stone), board.size(stone));
      };
      const bool is_in_race = !dead[enemy] && cutter.lasting_liberties(enemy) <= board.liberties(head) &&
                              board.liberties(enemy) <= board.liberties(head) + 1;
      if (is_in_race && frees_its_captor(board, dead, enemy) &&
          (rival == kNoCell || weakness(enemy) > weakness(rival)))
        rival = enemy;
    }
    if (rival == kNoCell || ++races > kMostRaces) continue;

    if (!solver) solver.emplace(nodes);
    const Window window = cutter.cut({head, rival}, kRacePoints);
    const Color owner = board.at(head);
    Claim claim{.player = owner,
                .first = opponent(owner),
                .saves = window.nodes_of(board, head),
                .takes = window.nodes_of(board, rival) & window.chains};
    if (solver->holds(window, claim, nodes) != true) continue;
    claim.takes = 0;
    rescues.push_back({head, solver->holds(window, claim, nodes) == true ? kNoCell : rival});
  }
  return rescues;
}

}  // namespace sgfkit::go
