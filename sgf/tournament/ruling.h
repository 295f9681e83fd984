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

/// The director's word on a game: a result that settles a record, a bye, or a game without a record.
struct Decision {
  enum class Action : std::uint8_t { SetResult, Accept, Drop, Bye, Half, Absent };

  Action action = Action::SetResult;
  Result result{};  ///< For the colours that `players` have here.
  SharedResult both = SharedResult::No;
  std::optional<int> handicap{};
  bool was_played = false;  ///< Of a game without a record.
  int round = 0;            ///< 0 for whichever the game has.
  go::PerColor<std::string> players{};
  std::string
      file{};  ///< The end of a record's name, "r2/a.sgf" or "a.sgf#3"; or empty to go by the players.
  std::string checksum{};  ///< If given, the record has it, and may have been moved to another folder.
  std::string origin{};    ///< For quoting: "rulings.csv:3".
};

/// Throws TournamentError for a decision that is unclear or fits nothing.
void apply_decision(const Decision& decision, const Aliases& aliases, Event& event);

}  // namespace sgfkit::sgf
