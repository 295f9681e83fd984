#include "libgo/solver/kos.h"

#include "libgo/finish/finish.h"

namespace sgfkit::go {

int lead_in_ko_threats(ReadingBoard& board, const Plane<Flag>& dead, Color player,
                       std::span<const Cell> fight) {
  Attacks attacks;
  Borders borders(board, dead, {.quiet_moves = 0, .ko_threats = 0, .nodes = 60}, attacks);
  Plane<Flag> is_counted = board.grid().plane<Flag>();  // by chain, since one answer spoils its other threats
  for (const Cell cell : fight) is_counted[board.chain(cell)] = true;
  int lead = 0;
  for (const Cell cell : board.grid().cells()) {
    const Color owner = borders.owner(cell);
    if (!is_player(owner) || !board.can_play(cell, opponent(owner))) continue;
    const TrialMove trial(board, cell, opponent(owner));
    const std::optional<Threat> threat = borders.threat_near(cell, owner);
    if (!threat || is_counted[board.chain(threat->stone)]) continue;
    is_counted[board.chain(threat->stone)] = true;
    lead += owner == player ? -1 : 1;
  }
  return lead;
}

int challengers_lead(ReadingBoard& board, const Plane<Flag>& dead, Cell mouth) {
  const Cell stone = ko_stone(board, mouth);
  return stone == kNoCell ? 0 : lead_in_ko_threats(board, dead, opponent(board.at(stone)), {&stone, 1});
}

}  // namespace sgfkit::go
