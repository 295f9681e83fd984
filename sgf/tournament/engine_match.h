// Many games between a few engines.
#pragma once

#include <vector>

#include "sgf/analysis/common/game_name.h"
#include "sgf/analysis/filter/aliases.h"
#include "sgf/analysis/statistics/ratings.h"
#include "sgf/tournament/elo.h"

namespace sgfkit::sgf {

/// One record, ruled by itself. A recorded result stands, and a missing one is counted if the winner is sure.
struct MatchGame {
  enum class Finding : std::uint8_t { None, Counted, Undecided, Contradicted, Faulty, Unnamed, Aborted };

  /// The record must be playable.
  explicit MatchGame(const Record& record);

  GameName name;
  go::PerColor<std::string> players;
  go::PerColor<std::string> commands;  ///< From gogui-twogtp's comment.
  std::optional<Result> result;
  Finding finding = Finding::None;
  std::string detail;  ///< The count that contradicts the result, or the diagnostic's message.
  std::uint64_t moves_key =
      0;  ///< The same for games that are alike however they are turned; 0 without moves.
};

struct MatchOptions {
  Aliases aliases{};
  bool counts_repeats = false;
  std::string
      first{};  ///< A part of the name of the player who comes first in their pairs, in any letter case.

  bool is_first(std::string_view name) const;
};

struct MatchPair {
  std::string first;  ///< Black in their first game, unless the options say otherwise.
  std::string second;
  go::PerColor<Outcomes> by_color{};  ///< For the first player. Games without a result are in `games` alone.
  std::size_t repeats = 0;            ///< Of an earlier game with the same colours.
  std::size_t contradicted = 0;

  Outcomes all() const;
};

struct EngineMatch {
  /// An engine that was started by several commands is as many players, named by what differs, seeds aside.
  /// One that plays itself is a player for each colour.
  EngineMatch(std::vector<MatchGame> games, const MatchOptions& options);

  std::vector<MatchPair> pairs;  ///< In the order of their first games.
  std::vector<MatchGame> findings;
  Ratings ratings;

  bool has_faults() const;
};

}  // namespace sgfkit::sgf
