// From a tournament's records to its table.
#pragma once

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/tournament/decisions.h"
#include "sgf/tournament/pairings.h"
#include "sgf/tournament/rounds.h"
#include "sgf/tournament/ruling.h"
#include "sgf/tournament/standings.h"

namespace sgfkit::sgf {

struct TournamentOptions {
  Roster roster{};  ///< Those who played are added to it.
  Aliases aliases{};
  RulingOptions ruling{};
  Conditions conditions{};
  std::optional<RoundSource> rounds_from{};
  std::vector<Decision> decisions{};
  StandingsOptions standings{};
  std::optional<Pairings> pairings{};  ///< Its settings count only as far as they are copied into the others.
  std::optional<TeamOptions> teams{};
  bool needs_records = false;               ///< For every board of the pairings that was played.
  std::vector<std::string> idle_rulings{};  ///< Why each has not become a decision.
  int most_rematches = 0;  ///< The games that count between two players of a league; 0 for all.
};

/// One record, ruled by itself. This is the slow part, and needs nothing of the other records.
struct TournamentEntry {
  /// `count` is as for rule_on().
  TournamentEntry(const Record& record, const TournamentOptions& options,
                  const std::shared_ptr<const ScoreVerdict>& count = nullptr);

  EventGame game;
  PackedFingerprint fingerprint;
};

struct Tournament {
  /// Finds the copies and the rounds, applies the decisions, ranks the players, and finds the gaps. Throws
  /// TournamentError, though not for a decision.
  Tournament(std::vector<TournamentEntry> entries, const TournamentOptions& options);
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;

  Event event;
  const std::vector<Tie> ties;  ///< Of a knockout.
  const Standings standings;
  std::optional<const TeamStandings> teams;
};

}  // namespace sgfkit::sgf
