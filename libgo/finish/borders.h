// A position whose groups are settled and whose borders are being filled in.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "libgo/finish/tactics.h"
#include "libgo/random.h"

namespace sgfkit::go {

struct Threat {
  Cell stone = kNoCell;
  AttackPoints zone;
};

/// The attacks found at one reach, by a hash of what they depend on.
using Attacks = std::unordered_map<std::uint64_t, std::optional<AttackPoints>>;

/// Answers questions about the board as it is now, trial moves included.
class Borders {
 public:
  Borders(ReadingBoard& board, const Plane<Flag>& dead, ReadingLimits limits, Attacks& attacks);

  ReadingBoard& board() const { return board_; }

  /// None on empty points and dead stones.
  Color living(Cell cell) const { return board_.at(cell) == dead_[cell] ? Color::None : board_.at(cell); }
  int living_around(Cell cell, Color color) const;

  /// Whether a stone there would touch a living one of its colour, or with `diagonals` hang on to one.
  bool is_supported(Cell cell, Color color, bool diagonals) const;

  /// The only player who reached a cell at the start, or None.
  Color owner(Cell cell) const { return owner_[cell]; }

  /// The stones whose capture would open a border.
  const Plane<Flag>& vital() const { return vital_; }

  /// The points that both players reached at the start.
  const std::vector<Cell>& open() const { return open_; }
  bool was_open(Cell cell) const { return owner_[cell] == Color::None; }

  /// Black's lead in the open points that have been closed off since.
  int closed_points();

  /// Whether a player can fill an open point without going into atari or changing a stone's fate.
  bool may_fill(Cell cell, Color color) const;

  /// Whether, besides, that leaves no attack on the player's stones.
  bool fills_safely(Cell cell, Color color);

  /// A move inside the player's own area after which an open point can be filled safely, or kNoCell.
  Cell approach(Cell cell, Color color);

  /// The living chains of a colour, with at most so many liberties, whose safety a stone on a point bears on.
  CellSet<24> weak_chains_near(Cell cell, Color color, int most) const;

  /// An attack on one of those, or on the chain of `also`.
  std::optional<Threat> threat_near(Cell cell, Color color, Cell also = kNoCell);
  std::optional<Threat> threat_on(Cell stone);

  /// Up to `most` moves that leave no attack there: those on open points, then the soundest one inside.
  std::vector<Cell> defences(const Threat& threat, std::size_t most);

  /// Failing those, a move that at least saves the chain itself, or kNoCell.
  Cell partial_defence(const Threat& threat);

  /// Stops looking for attacks on a chain that nothing defends.
  void give_up(Cell stone);

  /// Takes back every give_up().
  void resume();

  /// A hash of the chains given up.
  std::uint64_t given_up() const { return given_up_hash_; }

  int effort() const { return tactics_.effort(); }

 private:
  bool is_weak(Cell stone, int most) const;
  bool keeps_fates(Cell cell, Color color) const;
  std::vector<Cell> defence_points(const Threat& threat);
  std::uint64_t surroundings(Cell stone) const;

  ReadingBoard& board_;
  const Grid& grid_;
  ReadingLimits limits_;
  Plane<Color> dead_;  // the colour of the dead stone that stood there
  Plane<Color> owner_;
  Plane<Flag> vital_;
  Plane<Flag> given_up_;
  std::uint64_t given_up_hash_ = 0;
  Plane<Flag> seen_;
  std::vector<Cell> space_;
  std::vector<Cell> open_;
  Tactics tactics_;
  Attacks& attacks_;
};

/// For hashing a position: the same for the same colour, or None, on the same cell.
inline std::uint64_t cell_key(Cell cell, Color color) {
  return Random(static_cast<std::uint64_t>(4 * cell + static_cast<int>(color))).next();
}

/// The cells, from the highest rank down.
std::vector<Cell> best_first(std::vector<std::pair<int, Cell>> ranked);

}  // namespace sgfkit::go
