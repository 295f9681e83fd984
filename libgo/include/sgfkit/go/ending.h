// Scoring a game from the board alone.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sgfkit/go/score.h"

namespace sgfkit::go {

/// A move that the record leaves out, and that the count assumes.
struct AddedMove {
  enum class Purpose : std::uint8_t {
    Neutral,  ///< Fills a point between the players.
    Defence,  ///< Protects from inside its player's own area.
    Ko,       ///< Takes or fills the last ko.
  };

  Move move;
  Purpose purpose = Purpose::Neutral;
};

/// What a referee has decided. It changes the count only where it touches it. Each point of the first two
/// names the group of its stone.
struct Rulings {
  std::vector<Point> dead{};
  std::vector<Point> alive{};
  std::vector<Point> left_out{};  ///< The moves that the count would add there are not played.
  std::vector<Move> added{};      ///< These are played in turn, before any others.

  bool empty() const { return dead.empty() && alive.empty() && left_out.empty() && added.empty(); }
};

struct LikelyMargin {
  Amount margin;
  double probability = 0;
};

/// One thing on which the count depends, and the margin if it went the other way.
struct Doubt {
  enum class Kind : std::uint8_t {
    NeedlessDefence,  ///< The player need not defend on the point.
    MissingDefence,   ///< The player must.
    Order,            ///< The last moves around the point go better for the player.
    Ko,               ///< The player wins the ko there.
    Lives,            ///< The player's group there lives.
    Dies,
    AsItStands,  ///< The players added no moves. There is no player and no point.
  };

  Kind kind{};
  Color player = Color::None;
  Point point = kPass;  ///< A pass if it is no single place.
  Amount margin{};
  double probability = 0;
};

struct Ending {
  enum class Method : std::uint8_t {
    AsItStands,  ///< No moves are added but a referee's.
    Finished,    ///< The neutral points are filled, with all that this forces.
    Estimated,   ///< Each point goes to its likely owner, whatever the borders.
  };

  /// The count, after any added moves. An estimate unless `finished`.
  Score score;
  std::vector<AddedMove> added;
  Method method = Method::AsItStands;
  std::vector<Point> left_out;  ///< The points of the rulings on which a move would have been added.

  /// On the game's last position.
  std::vector<Point> dead;

  std::vector<Point>
      unsettled;  ///< Open borders, stones of doubtful fate, and points that still need a move.

  bool finished = false;
  double confidence = 0;  ///< The probability that the players came to exactly this margin.
  bool sure = false;      ///< Finished, and confident enough of margin and winner that nobody need look.

  double winner_confidence = 0;  ///< The probability that the winner, or the draw, is the right one.

  /// The likeliest first, down to one chance in a thousand.
  std::vector<LikelyMargin> margins;

  /// Those that change the winner first, down to one chance in 200. Then the others, down to one in 50.
  std::vector<Doubt> doubts;

  /// Where a second, plainer way of finishing the game never comes to this count: what it gives instead. The
  /// count is then not sure.
  std::optional<Amount> second_margin;
};

inline constexpr int kMostEffort = 3;

/// Finds the dead stones, finishes the game unless it ends with passes, and counts. The same game gives the
/// same ending on every machine, and the same board with any komi. Takes milliseconds, or up to seconds with
/// more effort, and may be called from many threads. The probabilities take the rulings to be right.
///
/// Throws std::invalid_argument if `to_move` is no player, `effort` is not from 1 to kMostEffort, a ruling
/// names no stone, a chain is ruled both ways, or a move cannot be added.
Ending judge_ending(const Game& game, Color to_move, const Terms& terms, const Rulings& rulings = {},
                    int effort = 1);

}  // namespace sgfkit::go
