// Searches a thousand games at once: rules most out by where their stones ever stood, and follows the moves
// of the rest.
#pragma once

#include <bit>
#include <functional>

#include "libgo/packed_game.h"
#include "libgo/pattern.h"

namespace sgfkit::go {

inline constexpr std::size_t kGamesInBlock = 1024;

/// A bit for each game: bit N of byte M is for game 8M + N.
struct alignas(32) GameSet {
  std::array<std::uint8_t, kGamesInBlock / 8> bytes{};

  void insert(std::size_t game) { bytes[game / 8] |= static_cast<std::uint8_t>(1U << game % 8); }
  bool operator==(const GameSet&) const = default;
};

template <typename Visit>
void each_game(const GameSet& games, Visit visit) {
  for (std::size_t first = 0; first < games.bytes.size(); first += 8) {
    std::uint64_t bits = 0;
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < 8; ++byte) bits |= std::uint64_t{games.bytes[first + byte]} << 8 * byte;
    for (; bits != 0; bits &= bits - 1) visit(8 * first + static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

/// For each point of the top left 19x19, row by row, the games in which a black stone ever stood there, and
/// then the same for White. The bytes are a part of the index's format.
class GamesByPoint {
 public:
  static constexpr std::size_t kLines = 19;
  static constexpr std::size_t kBytes = 2 * kLines * kLines * sizeof(GameSet);

  /// Where a point's set begins; empty beyond the 19th line.
  static std::optional<std::size_t> offset(Point point, Color color);

  void add(std::size_t game, const PackedGame& packed_game);
  std::string_view bytes() const { return bytes_; }

 private:
  std::string bytes_ = std::string(kBytes, '\0');
};

/// Leaves in `games` those that are in all the sets at these offsets. Returns whether any is left.
using Intersect = bool (*)(const char* games_by_point, std::span<const std::uint32_t> offsets,
                           GameSet& games);

/// The ways that this processor has: first the plain one, last the fastest.
std::vector<Intersect> intersectors();

/// Gives some packed games, each at the game's own place.
using GameLoader = std::function<void(const GameSet& games, std::span<PackedGame> packed_games)>;

class BlockSearch {
 public:
  /// The pattern must have a stone.
  BlockSearch(const Pattern& pattern, Size board, bool swap_colors);

  /// Gives each of `games`, which are on a board of that size, the match that a Matcher would. Only those
  /// that `games_by_point` leaves are loaded.
  void search(std::string_view games_by_point, const GameSet& games, const GameLoader& load,
              std::span<std::optional<PatternMatch>> matches) const;

 private:
  /// The pattern in one orientation: for each point, what each kind of word adds to the number of misfits.
  struct Layout {
    Size size;
    int stones = 0;
    std::vector<std::array<std::int16_t, 16>> effects;
  };

  struct PlacedPattern {
    Placing placing;
    Point corner;  // the top left, on the board
    std::size_t layout = 0;
    std::size_t sets_end = 0;  // in sets_
  };

  static Layout lay_out(const Pattern& pattern, Placing placing);
  std::size_t follow(const PlacedPattern& placed, const PackedGame& packed_game, std::size_t limit) const;
  bool is_in_order(const Placing& placing, const PackedGame& packed_game, std::size_t end) const;
  PatternMatch describe(const PlacedPattern& placed, const PackedGame& packed_game, std::size_t end) const;

  Size board_;
  Size area_;
  std::vector<Move> order_;
  std::vector<Layout> layouts_;
  std::vector<PlacedPattern> placings_;
  std::vector<std::uint32_t> sets_;  // for each placing, the sets of games that it needs
  Intersect intersect_ = intersectors().back();
};

}  // namespace sgfkit::go
