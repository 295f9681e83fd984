#include "libgo/solver/defences.h"

#include <algorithm>

#include "libgo/finish/board_count.h"
#include "libgo/finish/borders.h"

namespace sgfkit::go {

int count_ko_threats(ReadingBoard& board, const Plane<Flag>& dead, Color player, const Window& window) {
  Attacks attacks;
  Borders borders(board, dead, {.quiet_moves = 0, .ko_threats = 0, .nodes = 60}, attacks);
  Plane<Flag> is_counted = board.grid().plane<Flag>();  // by chain, since one answer spoils its other threats
  for (const Cell cell : window.cells) is_counted[board.chain(cell)] = true;
  int threats = 0;
  for (const Cell cell : board.grid().cells()) {
    if (borders.owner(cell) != opponent(player) || !board.can_play(cell, player)) continue;
    const TrialMove trial(board, cell, player);
    const std::optional<Threat> threat = borders.threat_near(cell, opponent(player));
    if (!threat || is_counted[board.chain(threat->stone)]) continue;
    is_counted[board.chain(threat->stone)] = true;
    ++threats;
  }
  return threats;
}

std::optional<bool> is_defence_needed(ReadingBoard& board, Plane<Flag> dead, const std::vector<Move>& moves,
                                      const DefenceQuestion& question, Solver& solver) {
  const auto [cell, defender, points, nodes] = question;
  const Color attacker = opponent(defender);
  const ReadingBoard::Checkpoint start = board.checkpoint();
  std::vector<Move> defence;
  bool is_playable = true;
  for (const Move move : moves) {
    const Cell there = board.grid().cell(move.point);
    if (there == cell) {
      defence = {move};
    } else if (is_playable &= board.can_play(there, move.color); is_playable) {
      play_among(board, dead, move);
    }
  }

  std::optional<bool> holds;
  if (is_playable && board.can_play(cell, defender)) {
    // Against a finish with the defence, the defender claims to save its point.
    const Window window = WindowCutter(board, dead, defence).cut({cell}, points);
    Claim claim{.player = defence.empty() ? attacker : defender, .first = attacker};
    holds = solver.holds(window, claim, nodes);
    if (holds && solver.has_met_ko()) {
      const int lead =
          count_ko_threats(board, dead, attacker, window) - count_ko_threats(board, dead, defender, window);
      claim.ko_threats[lead > 0 ? attacker : defender] = std::min(std::abs(lead), Claim::kMostKoThreats);
      if (lead != 0) holds = solver.holds(window, claim, nodes);
    }
  }
  board.undo(start);
  return holds ? std::optional(*holds == defence.empty()) : std::nullopt;
}

}  // namespace sgfkit::go
