#include "libgo/life/fights.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace sgfkit::go {
namespace {

constexpr float kWall = 0.9F;
constexpr float kBeyondDoubt = 0.99F;

constexpr int kMostEmptyPoints = 11;
constexpr std::size_t kMostPoints = 64;
constexpr int kMostPositions = 6000;

/// The points inside the walls around a chain.
struct Fight {
  std::vector<Cell> points;
  std::vector<Cell> chains;
};

class FightFinder {
 public:
  FightFinder(const ReadingBoard& board, const Plane<float>& life)
      : board_(board), life_(life), inside_(board.grid().plane<Flag>()) {}

  std::optional<Fight> around(Cell stone) {
    take(stone);
    for (std::size_t done = 0;;) {
      for (; done < fight_.points.size(); ++done) {
        if (empty_points_ > kMostEmptyPoints || fight_.points.size() > kMostPoints) return std::nullopt;
        for (const Cell next : board_.grid().around(fight_.points[done])) meet(next);
      }
      // A wall needs two liberties that the fight cannot take.
      const auto is_weak = [&](Cell wall) {
        const int within = static_cast<int>(std::ranges::count_if(fight_.points, [&](Cell cell) {
          return board_.is_empty(cell) && board_.chains_around(cell, board_.at(wall)).contains(wall);
        }));
        return !inside_[wall] && board_.liberties(wall) < within + 2;
      };
      const auto weak = std::ranges::find_if(walls_, is_weak);
      if (weak == walls_.end()) return std::move(fight_);
      take(*weak);
    }
  }

 private:
  void meet(Cell cell) {
    if (inside_[cell] || board_.at(cell) == kEdge) return;
    if (board_.is_empty(cell) || life_[cell] < kWall) return take(cell);
    if (std::ranges::count(walls_, board_.chain(cell)) == 0) walls_.push_back(board_.chain(cell));
  }

  void take(Cell start) {
    const auto add = [&](Cell cell) {
      inside_[cell] = true;
      fight_.points.push_back(cell);
    };
    if (board_.is_empty(start)) {
      ++empty_points_;
      return add(start);
    }
    fight_.chains.push_back(board_.chain(start));
    board_.for_each_stone(start, add);
  }

  const ReadingBoard& board_;
  const Plane<float>& life_;
  Plane<Flag> inside_;
  Fight fight_;
  std::vector<Cell> walls_;
  int empty_points_ = 0;
};

/// Whether one chain can be captured, by trying every move inside the walls.
class CaptureSearch {
 public:
  CaptureSearch(ReadingBoard& board, const Fight& fight, Cell target)
      : board_(board), points_(fight.points), target_(target), defender_(board.at(target)) {}

  /// Empty if there are too many positions.
  std::optional<bool> falls(Color first) {
    // A position that comes up again while it is being read counts as held. What followed from that may be
    // wrong if it then falls, so the reading is repeated until that no longer happens.
    do {
      is_stale_ = false;
      std::erase_if(states_, [](const auto& each) { return each.second != State::Falls; });
      if (read(first)) return true;
    } while (is_stale_ && positions_left_ > 0);
    return positions_left_ > 0 ? std::optional(false) : std::nullopt;
  }

 private:
  enum class State : std::uint8_t { Open, Repeated, Holds, Falls };

  bool read(Color turn) {
    if (board_.at(target_) != defender_) return true;
    auto key = 4 * static_cast<std::uint64_t>(board_.ko()) + static_cast<std::uint64_t>(turn);
    for (const Cell cell : points_)
      key = key * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(board_.at(cell));
    const auto [known, is_new] = states_.try_emplace(key, State::Open);
    State& state = known->second;
    if (!is_new && state == State::Open) state = State::Repeated;
    if (!is_new || --positions_left_ < 0) return state == State::Falls;

    const bool is_lost = turn == defender_ ? !any_move(turn, false) : any_move(turn, true);
    is_stale_ |= is_lost && state == State::Repeated;
    state = is_lost ? State::Falls : State::Holds;
    return is_lost;
  }

  bool falls_after(Cell cell, Color color) {
    const TrialMove trial(board_, cell, color);
    return (color != defender_ || trial.captures() < kLivingCapture) && read(opponent(color));
  }

  bool falls_after_pass(Color color) {
    const Cell ko = board_.ko();
    board_.set_ko(kNoCell);
    const bool is_lost = read(opponent(color));
    board_.set_ko(ko);
    return is_lost;
  }

  // The target's liberties come first. The attacker passes only to wait out a ko.
  bool any_move(Color color, bool outcome) {
    if (color == defender_ && falls_after_pass(color) == outcome) return true;
    const Liberties liberties = board_.find_liberties(target_);
    const auto leads_there = [&](Cell cell) {
      return cell != board_.ko() && board_.can_play(cell, color) && falls_after(cell, color) == outcome;
    };
    for (const bool is_liberty : {true, false}) {
      if (std::ranges::any_of(points_, [&](Cell cell) {
            return liberties.contains(cell) == is_liberty && leads_there(cell);
          }))
        return true;
    }
    return color != defender_ && board_.ko() != kNoCell && falls_after_pass(color) == outcome;
  }

  ReadingBoard& board_;
  const std::vector<Cell>& points_;
  Cell target_;
  Color defender_;
  std::unordered_map<std::uint64_t, State> states_;
  int positions_left_ = kMostPositions;
  bool is_stale_ = false;
};

// The enemy chains that lie in a chain's eye space, and touch no other.
std::vector<Cell> chains_within(const ReadingBoard& board, const Fight& fight, Cell head) {
  std::vector<Cell> found;
  Plane<Flag> seen = board.grid().plane<Flag>();
  for (const Cell enemy : board.weak_neighbours(head, kMostEmptyPoints)) {
    if (std::ranges::count(fight.chains, enemy) == 0) continue;
    bool is_shut = true;
    const std::vector<Cell> space = board.grid().flood(enemy, seen, [&](Cell, Cell to) {
      is_shut &= board.at(to) != board.at(head) || board.chain(to) == head;
      return board.at(to) != board.at(head) && board.at(to) != kEdge;
    });
    if (!is_shut || std::ssize(space) > kLivingCapture) continue;
    std::ranges::copy_if(space, std::back_inserter(found),
                         [&](Cell cell) { return board.chain(cell) == cell; });
  }
  return found;
}

// Beside a chain that cannot be captured, the stones of its kos stay on the board too.
void add_ko_stones(const ReadingBoard& board, const Fight& fight, std::vector<Fate>& fates) {
  for (const Cell stone : fight.chains) {
    if (board.size(stone) > 1 || board.liberties(stone) > 1) continue;
    const auto is_own = [&](Cell cell) {
      return board.at(cell) == board.at(stone) || board.at(cell) == kEdge;
    };
    if (board.grid().count_around(board.find_liberties(stone).front(), is_own) == 4)
      fates.push_back({stone, false});
  }
}

// Fills every liberty of a chain's group that lies outside its eye spaces, and takes the new stones for a
// wall. Returns whether the group has an eye space, and the chain is still there.
bool shut_in(ReadingBoard& board, Cell head, Plane<float>& life) {
  const Grid& grid = board.grid();
  const Color own = board.at(head);
  Plane<Flag> is_inner = grid.plane<Flag>();
  for (const std::vector<Cell>& space :
       grid.components([&](Cell cell) { return board.at(cell) != own && board.at(cell) != kEdge; })) {
    for (const Cell cell : space) is_inner[cell] = std::ssize(space) <= kMostEmptyPoints;
  }
  Plane<Flag> seen = grid.plane<Flag>();
  const std::vector<Cell> group =
      grid.flood(head, seen, [&](Cell, Cell to) { return board.at(to) == own || is_inner[to]; });
  if (std::ranges::none_of(group, [&](Cell cell) { return is_inner[cell]; })) return false;
  for (const Cell cell : group) {
    for (const Cell next : grid.around(cell)) {
      if (seen[next] || !board.can_play(next, opponent(own))) continue;
      board.play(next, opponent(own));
      life[next] = 1;
    }
  }
  return board.at(head) == own;
}

// Whether a chain that has room to spare outside would live without it.
bool lives_shut_in(ReadingBoard& board, Cell head, Plane<float> life) {
  const ReadingBoard::Checkpoint start = board.checkpoint();
  const Color attacker = opponent(board.at(head));
  const std::optional<Fight> fight =
      shut_in(board, head, life) ? FightFinder(board, life).around(head) : std::nullopt;
  const bool lives = fight && CaptureSearch(board, *fight, head).falls(attacker) == false;
  board.undo(start);
  return lives;
}

}  // namespace

std::vector<Fate> read_fights(ReadingBoard& board, const Plane<float>& life) {
  std::vector<Fate> fates;
  for (const Cell head : board.grid().cells()) {
    if (board.chain(head) != head) continue;
    const std::optional<Fight> fight = FightFinder(board, life).around(head);
    if (!fight && life[head] < kWall && board.size(head) > 2 && lives_shut_in(board, head, life))
      fates.push_back({head, false});
    if (!fight) continue;
    const Color color = board.at(head);
    if (life[head] < kBeyondDoubt && CaptureSearch(board, *fight, head).falls(opponent(color)) == false) {
      fates.push_back({head, false});
      add_ko_stones(board, *fight, fates);
      continue;
    }
    const std::vector<Cell> within = chains_within(board, *fight, head);
    if (within.empty() || life[head] < 1 - kBeyondDoubt ||
        CaptureSearch(board, *fight, head).falls(color) != true)
      continue;
    fates.push_back({head, true});
    for (const Cell enemy : within) fates.push_back({enemy, false});
  }
  return fates;
}

}  // namespace sgfkit::go
