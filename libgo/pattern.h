// Finds a pattern of stones in the course of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "libgo/symmetry.h"
#include "sgfkit/go/game.h"

namespace sgfkit::go {

struct Pattern {
  /// What a point may hold, as a set of bits.
  using Allowed = std::uint8_t;
  static constexpr Allowed allow(Color color) {
    return static_cast<Allowed>(1U << static_cast<unsigned>(color));
  }
  static constexpr Allowed kAnything = 7;

  /// The distance from an edge of the board, where the pattern is tied to it.
  using Gap = std::optional<int>;

  Size size;
  std::vector<Allowed> cells;  ///< Row by row.
  Gap left{};
  Gap right{};
  Gap top{};
  Gap bottom{};

  /// If it has any, the last moves within the area must be these, in the pattern's coordinates.
  std::vector<Move> order{};

  Allowed at(Point point) const { return cells[point.y * static_cast<std::size_t>(size.width) + point.x]; }
};

/// One way to lay a pattern on a board.
struct Placing {
  Symmetry symmetry{};
  Point offset{};  ///< Before the symmetry.
  bool swapped = false;

  bool operator==(const Placing&) const = default;

  Point to_board(Point in_pattern, Size board) const {
    return symmetry.apply({in_pattern.x + offset.x, in_pattern.y + offset.y}, symmetry.apply(board));
  }

  /// A colour of the board as the pattern has it, or the other way round.
  Color see(Color color) const { return swapped ? opponent(color) : color; }

  /// In the pattern's coordinates and colours, if the move lies within its area.
  std::optional<Move> to_pattern(Move move, Size board, Size area) const;
};

struct PatternMatch {
  int move = 0;  ///< After which it first stands.
  bool colors_swapped = false;

  /// The next move inside the pattern's area, in the pattern's own coordinates and colours.
  std::optional<Move> next;

  std::size_t step = 0;       ///< Of the game, after which it first stands.
  Color mover = Color::None;  ///< Who made that step, in the game's own colours. None for a setup.
  Placing placing{};

  bool operator==(const PatternMatch&) const = default;
};

std::vector<Placing> find_placings(const Pattern& pattern, Size board, bool swap_colors);

/// Of two matches after one step. A symmetrical pattern fits in several ways at once, and always taking the
/// same one merges equivalent continuations.
bool is_preferred(const PatternMatch& one, const PatternMatch& other);

/// For each way to lay the pattern on a board, counts the points that do not fit. A stone that comes or goes
/// changes eight counts at a time.
class Matcher {
 public:
  Matcher(const Pattern& pattern, Size board, bool swap_colors);

  /// The game must be on a board of that size.
  std::optional<PatternMatch> find(const Game& game) const;

 private:
  using Counts = std::int16_t __attribute__((vector_size(16)));
  static constexpr std::size_t kLanes = sizeof(Counts) / sizeof(std::int16_t);

  /// What each colour on one point adds to one block of counts.
  struct Effect {
    std::size_t block;
    std::array<Counts, 3> misfits;
  };

  void add(const Pattern& pattern, Placing placing);
  std::optional<PatternMatch> describe(const Game& game, std::size_t step,
                                       const std::vector<Counts>& counts) const;
  bool is_in_order(const Game& game, std::size_t step, const Placing& placing) const;
  std::optional<Move> next_move(const Game& game, std::size_t step, const Placing& placing) const;
  std::size_t index(Point point) const { return point.y * static_cast<std::size_t>(board_.width) + point.x; }

  Size board_;
  Size area_;
  std::vector<Move> order_;
  std::vector<Placing> placings_;
  std::vector<Counts> on_empty_board_;
  std::vector<std::vector<Effect>> effects_;  // by point
};

}  // namespace sgfkit::go
