// The director's word on a game: a result that settles a record, a bye, or a game without a record.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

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
