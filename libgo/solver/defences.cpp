#include "libgo/solver/defences.h"

#include <algorithm>

#include "libgo/finish/board_count.h"
#include "libgo/solver/kos.h"

namespace sgfkit::go {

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
      const int lead = lead_in_ko_threats(board, dead, attacker, window.cells);
      claim.ko_threats[lead > 0 ? attacker : defender] = std::min(std::abs(lead), Claim::kMostKoThreats);
      if (lead != 0) holds = solver.holds(window, claim, nodes);
    }
  }
  board.undo(start);
  return holds ? std::optional(*holds == defence.empty()) : std::nullopt;
}

}  // namespace sgfkit::go
