#include "libgo/finish/borders.h"

#include <algorithm>
#include <utility>

#include "libgo/counting/survey.h"
#include "libgo/random.h"

namespace sgfkit::go {

Borders::Borders(ReadingBoard& board, const Plane<Flag>& dead, ReadingLimits limits, Attacks& attacks)
    : board_(board),
      grid_(board.grid()),
      limits_(limits),
      dead_(grid_.plane(Color::None)),
      vital_(grid_.plane<Flag>()),
      given_up_(vital_),
      seen_(vital_),
      tactics_(board, vital_, limits),
      attacks_(attacks) {
  Plane<Color> stones = board.stones();
  for (const Cell cell : grid_.cells()) {
    if (dead[cell]) std::swap(dead_[cell], stones[cell]);
  }
  owner_ = flood_owners(grid_, stones);
  // A stone is vital if its capture would open a border. Stones inside a territory are not: what they cost as
  // prisoners comes back as points.
  for (const Cell cell : grid_.cells()) {
    const auto foreign = [&](Cell next) { return stones[next] != kEdge && owner_[next] != stones[cell]; };
    vital_[cell] =
        was_open(cell) ? !dead[cell] : stones[cell] != Color::None && grid_.count_around(cell, foreign) > 0;
    if (was_open(cell)) open_.push_back(cell);
  }
}

int Borders::living_around(Cell cell, Color color) const {
  return grid_.count_around(cell, [&](Cell next) { return living(next) == color; });
}

bool Borders::is_supported(Cell cell, Color color, bool diagonals) const {
  if (living_around(cell, color) > 0) return true;
  if (!diagonals) return false;
  for (const int across : {-1, 1}) {
    for (const int down : {-grid_.stride(), grid_.stride()}) {
      const bool has_way = living(cell + across) == Color::None || living(cell + down) == Color::None;
      if (has_way && living(cell + across + down) == color) return true;
    }
  }
  return false;
}

int Borders::closed_points() {
  int lead = 0;
  for (const Cell start : open_) {
    if (seen_[start] || living(start) != Color::None) continue;
    unsigned colors = 0;  // as bits: Black is 1, White 2
    space_.assign(1, start);
    seen_[start] = true;
    for (std::size_t done = 0; done < space_.size(); ++done) {
      for (const Cell next : grid_.around(space_[done])) {
        const Color stone = living(next);
        colors |= stone == kEdge ? 0 : static_cast<unsigned>(stone);
        if (stone == Color::None && was_open(next) && !std::exchange(seen_[next], true))
          space_.push_back(next);
      }
    }
    lead += sign(static_cast<Color>(colors)) * static_cast<int>(space_.size());
  }
  for (const Cell cell : open_) seen_[cell] = false;
  return lead;
}

bool Borders::keeps_fates(Cell cell, Color color) const {
  return dead_[cell] != color && std::ranges::none_of(grid_.around(cell), [&](Cell next) {
           if (board_.at(next) == color) return living(next) != color;
           return living(next) == opponent(color) && board_.liberties(next) == 1;
         });
}

bool Borders::may_fill(Cell cell, Color color) const {
  return board_.is_empty(cell) && !board_.is_self_atari(cell, color) && keeps_fates(cell, color);
}

Cell Borders::approach(Cell cell, Color color) {
  if (!board_.is_empty(cell) || living_around(cell, color) == 0 || !keeps_fates(cell, color)) return kNoCell;
  CellSet<16> moves;
  for (const Cell head : board_.chains_around(cell, color)) {
    if (board_.liberties(head) <= 3) moves.add_all(board_.find_liberties(head));
  }
  for (const Cell move : moves) {
    if (owner_[move] != color || !board_.can_play(move, color) || !keeps_fates(move, color)) continue;
    const TrialMove prepare(board_, move, color);
    if (fills_safely(cell, color)) return move;
  }
  return kNoCell;
}

bool Borders::fills_safely(Cell cell, Color color) {
  if (!may_fill(cell, color)) return false;
  const TrialMove fill(board_, cell, color);
  return !threat_near(cell, color, cell);
}

bool Borders::is_weak(Cell stone, int most) const {
  return board_.liberties(stone) <= most && is_player(living(stone)) && !given_up_[stone];
}

CellSet<24> Borders::weak_chains_near(Cell cell, Color color, int most) const {
  CellSet<24> near;
  const auto add_beside = [&](Cell point) {
    for (const Cell next : grid_.around(point)) {
      if (board_.at(next) == color && is_weak(board_.chain(next), most)) near.add(board_.chain(next));
    }
  };
  add_beside(cell);
  for (const Cell head : CellSet<24>(near)) {
    for (const Cell liberty : board_.find_liberties(head)) add_beside(liberty);
  }
  for (const Cell next : grid_.around(cell)) {
    if (board_.is_empty(next)) add_beside(next);
  }
  return near;
}

// Nearly all that a short attack depends on: the stones around a chain's liberties and around those of its
// weak neighbours, with their own liberties. Positions that differ only elsewhere share one search.
std::uint64_t Borders::surroundings(Cell stone) const {
  auto hash =
      4 * static_cast<std::uint64_t>(board_.size(stone)) + static_cast<std::uint64_t>(board_.at(stone));
  for (const Cell liberty : board_.find_liberties(stone)) hash += board_.surroundings(liberty);
  for (const Cell enemy : board_.weak_neighbours(stone, 3)) {
    for (const Cell liberty : board_.find_liberties(enemy)) {
      auto near = static_cast<std::uint64_t>(liberty);
      for (const Cell next : grid_.around(liberty))
        near = 32 * near + static_cast<std::uint64_t>(4 * std::min(board_.liberties(next), 5) +
                                                      static_cast<int>(board_.at(next)));
      hash += Random(near).next();
    }
  }
  return hash;
}

std::optional<Threat> Borders::threat_on(Cell stone) {
  if (!is_player(living(stone)) || !is_weak(board_.chain(stone), 2 + limits_.quiet_moves))
    return std::nullopt;
  const auto [known, is_new] = attacks_.try_emplace(surroundings(stone));
  if (is_new) known->second = tactics_.attack(stone);
  return known->second ? std::optional(Threat{stone, *known->second}) : std::nullopt;
}

std::optional<Threat> Borders::threat_near(Cell cell, Color color, Cell also) {
  CellSet<24> heads = weak_chains_near(cell, color, 2 + limits_.quiet_moves);
  if (board_.at(also) == color) heads.add(board_.chain(also));
  for (const Cell head : heads) {
    if (std::optional<Threat> threat = threat_on(head)) return threat;
  }
  return std::nullopt;
}

// Open points first, since they cost nothing; then those that capture or join the most.
std::vector<Cell> Borders::defence_points(const Threat& threat) {
  const Color color = board_.at(threat.stone);
  CellSet<64> points;
  points.add_all(threat.zone);
  points.add_all(board_.find_liberties(threat.stone));
  for (const Cell prey : board_.weak_neighbours(threat.stone, 4)) points.add_all(board_.find_liberties(prey));
  points.add_all(grid_.around(threat.zone.front()));
  for (const Cell liberty : board_.find_liberties(threat.stone)) points.add_all(grid_.around(liberty));

  std::vector<std::pair<int, Cell>> ranked;
  for (const Cell cell : points) {
    if (!board_.can_play(cell, color) || owner_[cell] == opponent(color) || !keeps_fates(cell, color))
      continue;
    const int joins = board_.chains_around(cell, color).size();
    const TrialMove trial(board_, cell, color);
    const int rank = (was_open(cell) ? 1000 : 0) + (trial.captures() > 0 ? 30 : 0) + 20 * joins +
                     std::min(board_.liberties(cell), 8) + (cell == threat.zone.front() ? 10 : 0);
    ranked.emplace_back(rank, cell);
  }
  return best_first(ranked);
}

std::vector<Cell> Borders::defences(const Threat& threat, std::size_t most) {
  const Color color = board_.at(threat.stone);
  std::vector<Cell> found;
  for (const Cell move : defence_points(threat)) {
    const TrialMove trial(board_, move, color);
    if (threat_on(threat.stone) || threat_near(move, color) || threat_near(threat.zone.front(), color))
      continue;
    found.push_back(move);
    if (found.size() == most || !was_open(move)) break;
  }
  return found;
}

Cell Borders::partial_defence(const Threat& threat) {
  const Color color = board_.at(threat.stone);
  Cell escape = kNoCell;
  for (const Cell move : defence_points(threat)) {
    const int liberties = board_.liberties(threat.stone);
    const TrialMove trial(board_, move, color);
    if (!threat_on(threat.stone)) return move;
    if (escape == kNoCell && liberties == 1 && board_.liberties(threat.stone) > 1) escape = move;
  }
  return escape;
}

void Borders::give_up(Cell stone) {
  board_.for_each_stone(stone, [&](Cell each) { given_up_[each] = true; });
  given_up_hash_ += Random(static_cast<std::uint64_t>(stone)).next();
}

void Borders::resume() {
  given_up_ = grid_.plane<Flag>();
  given_up_hash_ = 0;
}

std::vector<Cell> best_first(std::vector<std::pair<int, Cell>> ranked) {
  std::ranges::sort(ranked, std::greater());
  std::vector<Cell> cells;
  cells.reserve(ranked.size());
  for (const auto& [rank, cell] : ranked) cells.push_back(cell);
  return cells;
}

}  // namespace sgfkit::go
