// The director's word on a game, a name or a round.
#pragma once

#include "sgf/tournament/event.h"

namespace sgfkit::sgf {

struct Decision {
  /// Those up to Absent are about a game.
  enum class Action : std::uint8_t {
    SetResult,
    Accept,
    Drop,
    Bye,
    Half,
    Absent,
    Same,     ///< The first name, as records have it, is the second.
    Complete  ///< Nothing is missing: in the round, or without one in the event.
  };

  Action action = Action::SetResult;
  Result result{};  ///< For the colours that `players` have here.
  SharedResult both = SharedResult::No;
  std::optional<int> handicap{};
  bool was_played = false;  ///< Of a game without a record.
  bool is_new = false;      ///< It adds a game, and never settles a record.
  bool gives_way = false;   ///< To an earlier decision on its game.
  int round = 0;            ///< 0 for whichever the game has.
  go::PerColor<std::string> players{};
  std::string
      file{};  ///< The end of a record's name, "r2/a.sgf" or "a.sgf#3"; or empty to go by the players.
  std::string checksum{};  ///< If given, the record has it, and may have been moved to another folder.
  std::string origin{};    ///< For quoting: "rulings.csv:3".
};

// A decision that cannot be applied changes nothing, and joins the event's `rejected`.

/// Gives the players of the records the names that the director says they have.
void apply_names(std::span<const Decision> decisions, const Aliases& aliases, Event& event);

/// Settles, adds and drops games.
void apply_to_games(std::span<const Decision> decisions, const Aliases& aliases, Event& event);

/// Takes away the gaps where the director says that nothing is missing.
void apply_to_gaps(std::span<const Decision> decisions, Event& event);

}  // namespace sgfkit::sgf
