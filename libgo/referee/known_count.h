// A count that has been made, in the few facts from which it can be made again without any judgement.
#pragma once

#include <optional>
#include <vector>

#include "sgfkit/go/ending.h"

namespace sgfkit::go {

struct KnownCount {
  /// A stone of each dead chain of the last position. One that an added move captures need not be named.
  std::vector<Point> dead{};
  std::vector<Move> added{};
  Ending::Method method = Ending::Method::AsItStands;
  PerColor<std::vector<Point>> territory{};  ///< Only an estimate needs it.

  bool operator==(const KnownCount&) const = default;
};

/// `last` is the game's last position.
KnownCount facts_of(const Board& last, const Ending& ending);

/// Counts again, with the rulings and without adding any other move. The count is sure unless it is an
/// estimate. Empty if one of its own moves cannot be played. Throws like judge_ending().
std::optional<Ending> count_known(const Game& game, const Terms& terms, const KnownCount& known,
                                  const Rulings& rulings = {});

/// The same for a count that nobody has vouched for: it is as likely as judge_ending() finds it, and the
/// rulings work as they do there.
std::optional<Ending> judge_known(const Game& game, Color to_move, const Terms& terms,
                                  const KnownCount& known, const Rulings& rulings, int effort);

/// Takes back all that an ending says of how likely it is.
void call_unfinished(Ending& ending);

/// The first of some moves that cannot be added to a game in turn, or their end. Ko does not hinder them.
std::span<const Move>::iterator first_unplayable(const Board& last, std::span<const Move> moves);

}  // namespace sgfkit::go
