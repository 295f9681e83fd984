// Counting a position whose dead stones are known.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sgfkit/go/amount.h"
#include "sgfkit/go/game.h"
#include "sgfkit/go/types.h"

namespace sgfkit::go {

/// What the players agreed on, beside the rules.
struct Terms {
  Amount komi;
  int handicap = 0;
  std::optional<int>
      compensation{};  ///< White's points for the handicap, where the rules do not decide them.

  /// The game was counted by Tygem or a server like it, which lets some defences go unplayed. It matters to
  /// judge_ending() alone.
  bool on_korean_server = false;

  /// The stones taken by each player beyond those that the game's moves capture, as on a board that is set
  /// up.
  PerColor<int> prisoners{};
};

/// One player's column of the score sheet. Lines that the rules do not use are zero.
struct Tally {
  std::vector<Point> territory;  ///< The points that count, those under dead stones included.
  int stones = 0;                ///< Living stones, under area counting.
  int captures = 0;              ///< Stones taken in play, under territory counting.
  int dead = 0;                  ///< Dead stones taken at the end, under territory counting.
  int pass_stones = 0;
  int compensation = 0;
  int group_tax = 0;  ///< Subtracted.
  Amount button;
  Amount komi;
  int cleanup = 0;  ///< A point back for each move of the last cleanup phase.

  Amount total() const;
};

struct Score {
  PerColor<Tally> tally;
  std::vector<Point> dead;     ///< Every dead stone, sorted.
  std::vector<Point> neutral;  ///< Empty points that both players reach.
  std::vector<Point> seki;     ///< Living stones without two eyes, beside a dame or others of the opponent.
  Color tie_winner = Color::None;

  /// Black's lead, komi included.
  Amount margin() const { return tally.black.total() - tally.white.total(); }

  /// None for a draw.
  Color winner() const;

  /// In SGF form: "B+3.5", "0".
  std::string result() const;
};

/// Counts the game's position as it stands, under the game's rules. Each point of `dead` names a whole
/// chain; those that hold no stone are ignored. Throws std::invalid_argument for a negative handicap.
Score count(const Game& game, std::span<const Point> dead, const Terms& terms);

}  // namespace sgfkit::go
