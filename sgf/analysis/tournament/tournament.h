// From a tournament's records to its table.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/analysis/tournament/decisions.h"
#include "sgf/analysis/tournament/rounds.h"
#include "sgf/analysis/tournament/ruling.h"
#include "sgf/analysis/tournament/standings.h"

namespace sgfkit::sgf {

struct TournamentOptions {
  Roster roster{};  ///< Those who played are added to it.
  Aliases aliases{};
  RulingOptions ruling{};
  std::optional<RoundSource> rounds_from{};
  std::vector<Decision> decisions{};
  StandingsOptions standings{};
};

/// One record, ruled by itself. This is the slow part, and needs nothing of the other records.
struct TournamentEntry {
  TournamentEntry(const Record& record, const TournamentOptions& options);

  EventGame game;
  PackedFingerprint fingerprint;
};

struct Tournament {
  /// Finds the copies and the rounds, applies the decisions, and ranks the players. Throws TournamentError.
  Tournament(std::vector<TournamentEntry> entries, const TournamentOptions& options);
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;

  const Event event;
  const Standings standings;
};

}  // namespace sgfkit::sgf
