// How a game is decided: by its record, and by the director.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

struct RulingOptions {
  bool illegal_loses = false;
  bool keeps_boards = false;  ///< Of every game, and not only of those to review.
};

/// Of the moves, players, round and day, which a repair or a written count leaves alone. Decisions files
/// hold it, so it must never change.
std::string checksum_of(const Record& record);

/// Rules on one record by itself. A recorded result stands until the director says otherwise. `count` is the
/// record's under the usual options, if that is at hand.
EventGame rule_on(const Record& record, const Aliases& aliases, const RulingOptions& options,
                  const std::shared_ptr<const ScoreVerdict>& count = nullptr);

}  // namespace sgfkit::sgf
