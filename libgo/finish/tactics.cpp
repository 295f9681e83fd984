#include "libgo/finish/tactics.h"

namespace sgfkit::go {
namespace {

constexpr int kDeepest = 8;  // attacking moves

}  // namespace

std::optional<AttackPoints> Tactics::attack(Cell stone) {
  defender_ = board_.at(stone);
  attacker_ = opponent(defender_);
  nodes_left_ = limits_.nodes;
  Focus focus;
  focus.add(stone);
  const ReadingBoard::Checkpoint start = board_.checkpoint();
  board_.set_ko(kNoCell);
  std::optional<AttackPoints> found;
  for (int quiet = 0; quiet <= limits_.quiet_moves && !found; ++quiet) {
    if (AttackPoints zone; wins(focus, {quiet, limits_.ko_threats, kDeepest}, zone)) found = zone;
  }
  board_.undo(start);
  effort_ += limits_.nodes - nodes_left_;
  return found;
}

bool Tactics::is_vital(Cell stone) const {
  return board_.any_stone(stone, [&](Cell each) { return vital_[each]; });
}

// Whether taking a stone in atari takes nothing else, and leaves several stones in atari.
bool Tactics::is_snapback(Cell stone, Cell move) const {
  if (board_.size(stone) > 1) return false;
  bool joins = false;
  for (const Cell next : board_.grid().around(move)) {
    if (next == stone || board_.at(next) == kEdge) continue;
    if (board_.is_empty(next) || (board_.at(next) == attacker_) == (board_.liberties(next) > 1)) return false;
    joins |= board_.at(next) == attacker_;
  }
  return joins;
}

bool Tactics::wins_at_once(const Focus& focus, Budget budget, AttackPoints& zone) {
  for (const Cell stone : focus) {
    if (board_.at(stone) != defender_ || board_.liberties(stone) > 1 || !is_vital(stone)) continue;
    const Cell move = board_.find_liberties(stone).front();
    if ((move == board_.ko() && budget.ko_threats == 0) || is_snapback(stone, move)) continue;
    zone.add(move);
    return true;
  }
  return false;
}

bool Tactics::wins(const Focus& focus, Budget budget, AttackPoints& zone) {
  if (wins_at_once(focus, budget, zone)) return true;
  if (budget.depth == 0 || nodes_left_ <= 0) return false;

  Focus heads;
  Moves moves;
  for (const Cell stone : focus) {
    if (board_.at(stone) != defender_) continue;
    heads.add(board_.chain(stone));
    if (board_.liberties(stone) <= 2) moves.add_all(board_.find_liberties(stone));
  }
  const int forcing = moves.size();
  for (const Cell head : heads) add_quiet_attacks(head, budget.quiet_moves, moves);

  --budget.depth;
  for (int index = 0; index < moves.size(); ++index) {
    if (index == forcing) --budget.quiet_moves;
    if (wins_with(moves.begin()[index], heads, budget, zone)) return true;
  }
  return false;
}

void Tactics::add_quiet_attacks(Cell head, int allowed, Moves& moves) const {
  const int liberties = board_.liberties(head);
  if (allowed == 0 || liberties > 2 + allowed) return;
  const Liberties points = board_.find_liberties(head);
  moves.add_all(points);
  if (liberties > 1 + allowed) return;
  // Saving an attacking stone, preparing an approach, or netting.
  for (const Cell own : board_.weak_neighbours(head, 1)) moves.add_all(board_.find_liberties(own));
  for (const Cell point : points) {
    for (const Cell next : board_.grid().around(point)) {
      if (board_.is_empty(next) && liberties <= 2) moves.add(next);
      if (board_.at(next) == attacker_ && board_.liberties(next) == 2)
        moves.add_all(board_.find_liberties(next));
    }
  }
}

bool Tactics::wins_with(Cell move, const Focus& focus, Budget budget, AttackPoints& zone) {
  if (!board_.can_play(move, attacker_) || (move == board_.ko() && budget.ko_threats-- == 0)) return false;
  --nodes_left_;
  const TrialMove trial(board_, move, attacker_);
  Focus wider;
  for (const Cell head : board_.chains_around(move, defender_)) {
    if (board_.liberties(head) <= 2 + budget.quiet_moves) wider.add(head);
  }
  for (const Cell stone : focus) {
    if (board_.at(stone) == defender_) wider.add(board_.chain(stone));
  }
  AttackPoints line;
  line.add(move);
  if (defends(wider, move, budget, line)) return false;
  zone.add_all(line);
  return true;
}

void Tactics::add_counterattacks(const Focus& focus, int most_liberties, Moves& moves) const {
  for (const Cell stone : focus) {
    if (board_.liberties(stone) > 3) continue;
    for (const Cell prey :
         board_.weak_neighbours(stone, std::min(most_liberties, board_.liberties(stone) + 1))) {
      moves.add_all(board_.find_liberties(prey));
    }
  }
}

bool Tactics::defends(const Focus& focus, Cell last, Budget budget, AttackPoints& zone) {
  const Cell ko = board_.ko();
  board_.set_ko(kNoCell);  // the attacker's move is taken back by the caller, and this with it
  AttackPoints threat;
  if (!wins(focus, budget, threat)) return true;

  Moves moves;
  if (board_.liberties(last) == 1) moves.add_all(board_.find_liberties(last));
  add_counterattacks(focus, 1, moves);
  moves.add_all(threat);
  const bool in_atari = threat.size() == 1;
  if (!in_atari) {
    for (const Cell stone : focus) {
      if (board_.liberties(stone) <= 3) moves.add_all(board_.find_liberties(stone));
    }
    if (board_.liberties(last) <= 3) moves.add_all(board_.find_liberties(last));
    add_counterattacks(focus, 3, moves);
  }
  // The list grows while it is walked: the point that refutes one defence may itself be a better one.
  for (int index = 0; index < moves.size(); ++index) {
    const Cell move = moves.begin()[index];
    if (move == ko || !board_.can_play(move, defender_)) continue;
    --nodes_left_;
    const TrialMove trial(board_, move, defender_);
    Focus wider = focus;
    if (board_.liberties(move) <= 2) wider.add(board_.chain(move));
    AttackPoints refutation;
    if (!wins(wider, budget, refutation)) return true;
    if (!in_atari) moves.add(refutation.front());
    threat.add(move);
    threat.add_all(refutation);
  }
  zone.add_all(threat);
  return false;
}

}  // namespace sgfkit::go
